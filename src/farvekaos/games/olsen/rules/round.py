"""A round of Olsen, and its deal. Its hands and piles always hold exactly the 52 cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from farvekaos.games.common.events import CardEvent, Dealt
from farvekaos.games.common.piles import Card, Pile, shuffled
from farvekaos.games.common.race import Race
from farvekaos.games.common.round import CardRound
from farvekaos.games.olsen.rules.cards import DECK, Suit, is_eight, points_in, rank_of, suit_of

CATCH_COST = 3
HAND_SIZE = 5
HAND_SIZE_FOR_TWO = 7


@dataclass(frozen=True)
class Round(CardRound):
    catch_cost = CATCH_COST
    points_in = staticmethod(points_in)

    several: bool  # the house rule Flere ens
    hands: dict[int, Pile]
    draw_pile: Pile
    discards: Pile
    suit: Suit  # the one in force
    turn: int
    step: int
    drawn: bool = False
    called: tuple[int, ...] = ()
    race: Race | None = None
    last_race: int = 0
    order: tuple[int, ...] = ()

    def fits(self, card: Card) -> bool:
        return is_eight(card) or suit_of(card) == self.suit or rank_of(card) == rank_of(self.top)

    def can_get_down_to_one(self, seat: int) -> bool:
        ranks = [rank_of(card) for card in self.hands[seat]]
        most_at_once = [
            ranks.count(rank_of(card)) if self.several else 1 for card in self.playable(seat)
        ]
        return 1 <= len(ranks) - 1 <= max(most_at_once, default=0)


Outcome: TypeAlias = tuple[Round, list[CardEvent]]


def deal(seats: Sequence[int], starter: int, several: bool, step: int, rng: Random) -> Outcome:
    pile = list(shuffled(DECK, rng))
    size = HAND_SIZE_FOR_TWO if len(seats) == 2 else HAND_SIZE
    hands = {seat: tuple(pile.pop() for _ in range(size)) for seat in seats}
    top = pile.pop(next(at for at, card in enumerate(pile) if not is_eight(card)))
    return Round(several, hands, tuple(pile), (top,), suit_of(top), starter, step), [Dealt()]
