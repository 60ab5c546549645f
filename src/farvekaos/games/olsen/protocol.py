"""What Olsen adds on the wire. The front end gets what `__all__` names."""

from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import BeforeValidator, Field, with_config
from typing_extensions import TypedDict

from farvekaos.games.common import protocol as cards
from farvekaos.games.olsen.rules.cards import RANKS, SUITS, Suit
from farvekaos.games.olsen.rules.moves import MOST_DRAWN, Reason
from farvekaos.games.olsen.rules.round import CATCH_COST
from farvekaos.protocol import errors, messages
from farvekaos.protocol.events import RoomEvent
from farvekaos.protocol.parsing import whole_number

__all__ = [
    "CATCH_COST",
    "ERROR_CODES",
    "MOST_DRAWN",
    "RANKS",
    "SEATS",
    "SUITS",
    "TARGETS",
    "AwardName",
    "ErrorCode",
    "GameEvent",
    "Move",
    "State",
    "Suit",
]

Target: TypeAlias = Literal[0, 100, 250]
ErrorCode: TypeAlias = Literal[errors.ErrorCode, Reason]
AwardName: TypeAlias = Literal[
    "quickest_fang",
    "most_drawn",
    "most_eights",
    "most_caught",
    "most_kaos",
    "most_left",
    "most_laid",
]

SEATS = 6
TARGETS = get_args(Target)
ERROR_CODES = get_args(ErrorCode)

_Card: TypeAlias = Annotated[str, Field(pattern=f"^({'|'.join(SUITS)})-({'|'.join(RANKS)})$")]


@with_config(strict=True, extra="forbid")
class Settings(TypedDict):
    several: bool
    target: Annotated[Target, BeforeValidator(whole_number)]


class Play(cards.Turn):
    action: Literal["play"]
    card: _Card
    also: Annotated[list[_Card], Field(max_length=len(SUITS) - 1)] | None = None
    suit: Suit | None = None
    kaos: bool | None = None


class Table(cards.Table):
    suit: Suit


Move: TypeAlias = Play | cards.Draw | cards.Keep | cards.Press
GameEvent: TypeAlias = cards.CardEvent | RoomEvent


class State(messages.BaseState):
    settings: Settings
    seats: list[cards.Seat]
    you: cards.You | None
    table: Table | None
    result: cards.Result | None
    events: list[GameEvent]


Message: TypeAlias = (
    State | messages.ErrorMessage | messages.Left | messages.Door | messages.Reaction
)
