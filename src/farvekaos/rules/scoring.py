"""Points for a round, and who wins the game."""

from collections.abc import Mapping

from farvekaos.rules.cards import points_of
from farvekaos.rules.round import Round


def points_held(round: Round) -> int:
    """What the winner scores: everything that the others still hold."""
    return sum(points_of(card) for hand in round.hands.values() for card in hand)


def is_game_over(scores: Mapping[int, int], target: int) -> bool:
    """A target of 0 is a game of one round."""
    return max(scores.values()) >= target


def winners(scores: Mapping[int, int]) -> list[int]:
    return [seat for seat, score in scores.items() if score == max(scores.values())]
