"""The 108 cards. A card is its name: "red-7", "blue-skip", "wild", "wild4"."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

from farvekaos.games.common.piles import Card as Card

Colour: TypeAlias = Literal["red", "yellow", "blue", "purple"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
NUMBERS = tuple("0123456789")
ACTIONS = ("skip", "reverse", "draw2")
WILDS = ("wild", "wild4")

DECK: tuple[Card, ...] = (
    *(f"{colour}-0" for colour in COLOURS),
    *(f"{colour}-{face}" for colour in COLOURS for face in NUMBERS[1:] + ACTIONS for _ in range(2)),
    *(wild for wild in WILDS for _ in range(4)),
)

_COLOUR_NAMED: dict[str, Colour] = {colour: colour for colour in COLOURS}


def colour_of(card: Card) -> Colour | None:
    """A Farveskift has no colour of its own: the one its player names belongs to the round."""
    return _COLOUR_NAMED.get(card.partition("-")[0])


def face_of(card: Card) -> str:
    return card.rpartition("-")[2]


def penalty_of(card: Card) -> int:
    """How many cards this one makes the next player draw."""
    return {"draw2": 2, "wild4": 4}.get(face_of(card), 0)


def points_of(card: Card) -> int:
    face = face_of(card)
    if face in NUMBERS:
        return int(face)
    return 20 if face in ACTIONS else 50


def points_in(hand: Iterable[Card]) -> int:
    return sum(map(points_of, hand))
