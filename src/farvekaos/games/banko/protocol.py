"""What Banko adds on the wire. The front end gets what `__all__` names."""

from typing import Annotated, Literal, NotRequired, TypeAlias, get_args

from pydantic import BeforeValidator, Field, with_config
from typing_extensions import TypedDict

from farvekaos.games.banko.rules.claims import SHARING_MS
from farvekaos.games.banko.rules.events import BankoEvent
from farvekaos.games.banko.rules.illegal import Reason
from farvekaos.games.banko.rules.paper import PAPER_PLATES
from farvekaos.games.banko.rules.plates import Goal
from farvekaos.protocol import commands, errors, messages
from farvekaos.protocol.events import RoomEvent
from farvekaos.protocol.parsing import whole_number

__all__ = [
    "ERROR_CODES",
    "IPAD_SEATS",
    "PACES",
    "PAPER_PLATES",
    "PLATE_COUNTS",
    "SHARING_MS",
    "TV_SEATS",
    "AwardName",
    "ErrorCode",
    "GameEvent",
    "Goal",
    "Message",
    "Move",
    "Rows",
    "State",
]

PlateCount: TypeAlias = Literal[1, 2, 3]
Pace: TypeAlias = Literal[0, 4, 6, 9]  # seconds between numbers; 0 is by hand
Rows: TypeAlias = list[list[int]]
ErrorCode: TypeAlias = Literal[errors.ErrorCode, Reason]
# The most telling first, which is the order in which they are given.
AwardName: TypeAlias = Literal["longest_wait", "longest_streak", "longest_drought", "closest"]

TV_SEATS = 30
IPAD_SEATS = 6
PLATE_COUNTS = get_args(PlateCount)
PACES = get_args(Pace)
ERROR_CODES = get_args(ErrorCode)


@with_config(strict=True, extra="forbid")
class Settings(TypedDict):
    plates: Annotated[PlateCount, BeforeValidator(whole_number)]
    pace: Annotated[Pace, BeforeValidator(whole_number)]
    paper: bool


class Call(commands.ForRoom):
    action: Literal["call"]
    step: int


class Pause(commands.ForRoom):
    action: Literal["pause"]
    paused: bool


class Claim(commands.Press):
    action: Literal["banko"]
    goal: Annotated[Goal, BeforeValidator(whole_number)]
    seat: int | None = None
    plate: Annotated[int, Field(ge=1, le=PAPER_PLATES)] | None = None


class Seat(messages.Seat):
    plates: NotRequired[list[Rows]]
    waiting: NotRequired[Literal[True]]


class You(messages.You):
    plates: list[Rows]


class WinningPlate(TypedDict):
    seat: NotRequired[int]
    paper: NotRequired[int]
    rows: Rows


class Prize(TypedDict):
    goal: Goal
    seats: list[int]
    paper: list[int]
    calls: int
    plates: list[WinningPlate]


class Table(TypedDict):
    step: int
    first_step: int
    called: list[int]
    goal: Goal
    paused: bool
    near: list[int]
    claimed: bool
    claimants: list[int]
    prizes: list[Prize]


Move: TypeAlias = Call | Pause | Claim
GameEvent: TypeAlias = BankoEvent | RoomEvent


class State(messages.BaseState):
    settings: Settings
    seats: list[Seat]
    you: You | None
    table: Table | None
    result: None
    events: list[GameEvent]


Message: TypeAlias = (
    State | messages.ErrorMessage | messages.Left | messages.Door | messages.Reaction
)
