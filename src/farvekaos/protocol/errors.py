"""Every way in which a command can be refused."""

from typing import Literal, TypeAlias

from farvekaos.games.farvekaos.rules.illegal import Reason

ErrorCode: TypeAlias = Literal[
    "bad_request",
    "too_large",
    "rate_limited",
    "room_not_found",
    "room_full",
    "room_too_new",
    "room_damaged",
    "bad_name",
    "name_taken",
    "not_in_room",
    "removed",
    "replaced",
    "not_host",
    "wrong_phase",
    "too_few_players",
    "not_away",
    "stale_step",
    "try_again",
    Reason,
]


class Refusal(Exception):
    """The command changes nothing. `detail` names a field, and never repeats what was sent."""

    def __init__(self, code: ErrorCode, detail: str | None = None) -> None:
        super().__init__(code)
        self.code: ErrorCode = code
        self.detail = detail
