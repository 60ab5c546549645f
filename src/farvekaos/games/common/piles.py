"""The draw pile and the discards. The top of a pile is its last card."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

Card: TypeAlias = str
Pile: TypeAlias = tuple[Card, ...]


def shuffled(cards: Sequence[Card], rng: Random) -> Pile:
    return tuple(rng.sample(cards, len(cards)))


def draw_one(draw_pile: Pile, discards: Pile, rng: Random) -> tuple[Card, Pile, Pile] | None:
    """A card and the two piles after it. An empty pile is made anew from under the top discard."""
    if not draw_pile:
        draw_pile, discards = shuffled(discards[:-1], rng), discards[-1:]
    return (draw_pile[-1], draw_pile[:-1], discards) if draw_pile else None
