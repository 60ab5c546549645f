"""The 52 cards. A card is its name: "hearts-7", "spades-queen", "clubs-ace"."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, cast, get_args

from farvekaos.games.common.piles import Card, Pile

Suit: TypeAlias = Literal["hearts", "clubs", "diamonds", "spades"]

SUITS: tuple[Suit, ...] = get_args(Suit)
RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
DECK: Pile = tuple(f"{suit}-{rank}" for suit in SUITS for rank in RANKS)

_POINTS = {"8": 50, "ace": 1, "jack": 10, "queen": 10, "king": 10}


def suit_of(card: Card) -> Suit:
    return cast(Suit, card.partition("-")[0])


def rank_of(card: Card) -> str:
    return card.partition("-")[2]


def is_eight(card: Card) -> bool:
    return rank_of(card) == "8"


def points_in(hand: Iterable[Card]) -> int:
    return sum(_POINTS.get(rank) or int(rank) for rank in map(rank_of, hand))
