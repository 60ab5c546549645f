"""Cards leaving the draw pile: the deal, and every draw after it."""

from collections.abc import Sequence
from random import Random

from farvekaos.frozen import replace
from farvekaos.games.common.events import Dealt, DrawCause, Drew, Reshuffled
from farvekaos.games.common.piles import draw_one, shuffled
from farvekaos.games.farvekaos.rules.cards import DECK, NUMBERS, colour_of, face_of
from farvekaos.games.farvekaos.rules.round import HouseRules, Outcome, Round

HAND_SIZE = 7


def deal(seats: Sequence[int], starter: int, house: HouseRules, step: int, rng: Random) -> Outcome:
    pile = list(shuffled(DECK, rng))
    hands = {seat: tuple(pile.pop() for _ in range(HAND_SIZE)) for seat in seats}
    # Eight hands take 56 cards, and there are 76 numbers: one is always left to turn up.
    top = pile.pop(next(at for at, card in enumerate(pile) if face_of(card) in NUMBERS))
    colour = colour_of(top)
    assert colour is not None
    return Round(house, hands, tuple(pile), (top,), colour, starter, step), [Dealt()]


def give(
    round: Round, seat: int, count: int, why: DrawCause, rng: Random, by: int | None = None
) -> Outcome:
    """The seat draws `count` cards, or as many as there are."""
    after = round
    for _ in range(count):
        after = _with_one_more(after, seat, rng) or after
    return _told(round, after, seat, why, by)


def give_until_one_fits(round: Round, rng: Random) -> Outcome:
    after = round
    while not after.playable(round.turn) and (more := _with_one_more(after, round.turn, rng)):
        after = more
    return _told(round, after, round.turn, "nothing_fits", None)


def _with_one_more(round: Round, seat: int, rng: Random) -> Round | None:
    if (drawn := draw_one(round.draw_pile, round.discards, rng)) is None:
        return None
    card, draw_pile, discards = drawn
    hands = {**round.hands, seat: (*round.hands[seat], card)}
    return replace(round, hands=hands, draw_pile=draw_pile, discards=discards)


def _told(before: Round, after: Round, seat: int, why: DrawCause, by: int | None) -> Outcome:
    drew = Drew(seat, len(after.hands[seat]) - len(before.hands[seat]), why, by)
    if len(after.hands[seat]) > 1:
        after = after.with_call(seat, False)  # coming down to one card again needs a new call
    if len(after.discards) < len(before.discards):
        return after, [Reshuffled(), drew]
    return after, [drew]
