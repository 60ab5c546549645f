"""A round: where every card is, and whose turn it is.

The hands and the two piles always hold exactly the 108 cards. A hand is in the order it was drawn,
and the top of a pile is its last card.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from farvekaos.frozen import replace
from farvekaos.games.common.race import Race
from farvekaos.games.farvekaos.rules.cards import (
    WILDS,
    Card,
    Colour,
    colour_of,
    face_of,
    penalty_of,
)
from farvekaos.games.farvekaos.rules.events import RoundEvent


@dataclass(frozen=True)
class HouseRules:
    stacking: bool = False
    draw_until_playable: bool = False


@dataclass(frozen=True)
class Round:
    house: HouseRules
    hands: dict[int, tuple[Card, ...]]
    draw_pile: tuple[Card, ...]
    discards: tuple[Card, ...]
    colour: Colour
    turn: int
    step: int
    direction: Literal[1, -1] = 1
    owed: int = 0
    drawn: bool = False  # the player in turn drew a card that fits, and may lay or keep it
    called: tuple[int, ...] = ()  # the seats with a Kaos! that counts
    race: Race | None = None
    last_race: int = 0  # its id outlives it, so that a late Fang! can be told from a wrong one
    order: tuple[int, ...] = ()  # the seats clockwise, as they were dealt in; rising if not given

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def winner(self) -> int | None:
        return next((seat for seat, hand in self.hands.items() if not hand), None)

    def fits(self, card: Card) -> bool:
        if self.owed:
            return penalty_of(card) >= penalty_of(self.top)
        return card in WILDS or colour_of(card) == self.colour or face_of(card) == face_of(self.top)

    def playable(self, seat: int) -> list[Card]:
        return [card for card in self.hands[seat] if self.fits(card)] if seat == self.turn else []

    def after(self, seat: int) -> int:
        """The next seat in the direction of play."""
        seats = [each for each in self.order if each in self.hands] or sorted(self.hands)
        return seats[(seats.index(seat) + self.direction) % len(seats)]

    def with_hand(self, seat: int, hand: tuple[Card, ...]) -> "Round":
        return replace(self, hands={**self.hands, seat: hand})

    def with_call(self, seat: int, counts: bool) -> "Round":
        called = {*self.called, seat} if counts else {*self.called} - {seat}
        return replace(self, called=tuple(sorted(called)))

    def turn_passed(self) -> "Round":
        return replace(self, turn=self.after(self.turn), drawn=False)


Outcome: TypeAlias = tuple[Round, list[RoundEvent]]
