"""The ways in which a move or a press can be against the rules. A game adds its own."""

from typing import Literal, TypeAlias

Reason: TypeAlias = Literal[
    "not_your_turn",
    "not_in_hand",
    "does_not_fit",
    "must_play",
    "nothing_to_keep",
    "already_drawn",
    "race_pending",
    "nothing_to_call",
    "nothing_to_catch",
    "too_early",
    "too_late",
]


class IllegalMove(Exception):
    def __init__(self, reason: Reason | str) -> None:
        super().__init__(reason)
        self.reason = reason
