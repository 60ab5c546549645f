"""What a device may send. Fields that are not known here are ignored, except among the settings."""

from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from farvekaos.games.farvekaos.rules.cards import ACTIONS, COLOURS, Colour
from farvekaos.protocol.limits import ID_LENGTH

Mode: TypeAlias = Literal["tv", "ipad"]
Target: TypeAlias = Literal[0, 250, 500]

_CARD = f"^(({'|'.join(COLOURS)})-([0-9]|{'|'.join(ACTIONS)})|wild4?)$"


def _whole_number(value: Any) -> Any:  # noqa: ANN401
    if value is not None and type(value) is not int:  # to Python, False is 0
        raise ValueError("must be a whole number")
    return value


Secret: TypeAlias = Annotated[str, Field(min_length=16, max_length=64, repr=False)]
Text: TypeAlias = Annotated[
    str, Field(min_length=0)
]  # any constraint refuses half a surrogate pair


class _Strict(BaseModel):
    # A validator is built when it is first needed, which keeps a cold start short.
    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)


class SettingsChange(_Strict):
    """A field that is left out keeps its value."""

    model_config = ConfigDict(extra="forbid")
    stacking: bool | None = None
    draw_until_playable: bool | None = None
    target: Annotated[Target | None, BeforeValidator(_whole_number)] = None


class _Command(_Strict):
    id: Annotated[str, Field(min_length=1, max_length=ID_LENGTH)]


class _ForRoom(_Command):
    room: Text


class Create(_Command):
    action: Literal["create"]
    mode: Mode
    secret: Secret
    settings: SettingsChange | None = None
    names: list[Text] | None = None


class Join(_ForRoom):
    action: Literal["join"]
    secret: Secret
    name: Text


class Watch(_ForRoom):
    action: Literal["watch"]
    secret: Secret


class Resume(_ForRoom):
    action: Literal["resume"]
    secret: Secret


class Configure(_ForRoom):
    action: Literal["configure"]
    settings: SettingsChange


class Start(_ForRoom):
    action: Literal["start"]


class Play(_ForRoom):
    action: Literal["play"]
    step: int
    card: Annotated[str, Field(pattern=_CARD)]
    colour: Colour | None = None
    kaos: bool | None = None


class Draw(_ForRoom):
    action: Literal["draw"]
    step: int


class Keep(_ForRoom):
    action: Literal["keep"]
    step: int


class Kaos(_ForRoom):
    action: Literal["kaos"]
    seat: int | None = None


class Fang(_ForRoom):
    action: Literal["fang"]
    race: int


class Skip(_ForRoom):
    action: Literal["skip"]
    step: int


class Free(_ForRoom):
    action: Literal["free"]
    seat: int


class Remove(_ForRoom):
    action: Literal["remove"]
    seat: int


class End(_ForRoom):
    action: Literal["end"]


class Leave(_ForRoom):
    action: Literal["leave"]


class Sync(_ForRoom):
    action: Literal["sync"]


Entrance: TypeAlias = Join | Watch | Resume
Turn: TypeAlias = Play | Draw | Keep
Press: TypeAlias = Kaos | Fang
Hosting: TypeAlias = Configure | Start | Skip | Free | Remove | End
RoomCommand: TypeAlias = Entrance | Turn | Press | Hosting | Leave | Sync
Command: TypeAlias = Create | RoomCommand

COMMANDS: dict[str, type[Command]] = {
    get_args(command.model_fields["action"].annotation)[0]: command for command in get_args(Command)
}
