"""What a device is told. A `NotRequired` field is left out until it has something to say.

These are typed dictionaries rather than models: the server builds them itself, nine times a move,
so there is nothing to validate. pydantic reads them for the TypeScript types and for the tests.
"""

from typing import Literal, NotRequired, TypeAlias

from pydantic_core import to_json
from typing_extensions import TypedDict

from farvekaos.games.common.race import Status
from farvekaos.games.farvekaos.rules.cards import Card, Colour
from farvekaos.games.farvekaos.rules.events import DrawCause
from farvekaos.protocol.commands import Mode, Target
from farvekaos.protocol.errors import ErrorCode
from farvekaos.protocol.events import Event

Phase: TypeAlias = Literal["lobby", "playing", "round_over", "game_over"]


class Settings(TypedDict):
    stacking: bool
    draw_until_playable: bool
    target: Target


class Seat(TypedDict):
    seat: int
    name: str
    animal: int
    cards: int
    score: int
    connected: bool
    kaos: bool
    free: NotRequired[Literal[True]]


class You(TypedDict):
    seat: int
    hand: list[Card]
    playable: list[Card]


class Race(TypedDict):
    id: int
    seat: int
    status: Status
    by: NotRequired[int]
    margin_ms: NotRequired[int]


class Table(TypedDict):
    step: int
    turn: int
    direction: Literal[1, -1]
    top: Card
    colour: Colour
    owed: int
    drawn: bool
    draw_pile: int
    discard_pile: int
    race: Race | None


class ShownHand(TypedDict):
    seat: int
    hand: list[Card]
    points: int


class Result(TypedDict):
    winner: int | None
    points: int
    hands: list[ShownHand]


class YouDrew(TypedDict):
    """A `drew` event as the device that sent the `draw` gets it."""

    type: Literal["drew"]
    seat: int
    count: int
    why: DrawCause
    by: int | None
    cards: list[Card]


class PublicView(TypedDict):
    type: Literal["state"]
    room: str
    version: int
    mode: Mode
    phase: Phase
    settings: Settings
    round: int
    host: int | None
    seats: list[Seat]
    table: Table | None
    result: Result | None
    winners: NotRequired[list[int]]


class OwnView(TypedDict):
    ack: str | None
    you: You | None
    events: list[YouDrew | Event]


class State(PublicView, OwnView):
    pass


class ErrorMessage(TypedDict):
    type: Literal["error"]
    ack: str | None
    code: ErrorCode
    detail: NotRequired[str]


class Left(TypedDict):
    type: Literal["left"]
    ack: str


Message: TypeAlias = State | ErrorMessage | Left


def error(code: ErrorCode, ack: str | None, detail: str | None = None) -> ErrorMessage:
    message = ErrorMessage(type="error", ack=ack, code=code)
    if detail is not None:
        message["detail"] = detail
    return message


def encode(message: Message) -> bytes:
    return to_json(message)
