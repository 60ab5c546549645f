"""From the text of a frame to a command. Anything else is refused, with its id if it has one."""

import json
from typing import Any

from pydantic import ValidationError

from farvekaos.protocol.commands import COMMANDS, Command
from farvekaos.protocol.errors import Refusal
from farvekaos.protocol.limits import ID_LENGTH, MESSAGE_BYTES, MESSAGE_DEPTH


class Frame:
    """One text frame, of which nothing is known yet."""

    def __init__(self, text: str) -> None:
        self._size = len(text.encode(errors="replace"))
        self._too_deep = False
        try:
            value = json.loads(text)
        except RecursionError:
            value, self._too_deep = None, True
        except ValueError:
            value = None
        self._fields: dict[str, Any] | None = value if isinstance(value, dict) else None

    @property
    def id(self) -> str | None:
        found = self._text("id")
        return found if found is not None and len(found) <= ID_LENGTH else None

    @property
    def action(self) -> str | None:
        found = self._text("action")
        return found if found in COMMANDS else None

    def command(self) -> Command:
        if self._size > MESSAGE_BYTES:
            raise Refusal("too_large", f"more than {MESSAGE_BYTES} bytes")
        if self._too_deep or _is_deeper(self._fields, MESSAGE_DEPTH):
            raise Refusal("too_large", f"nested more than {MESSAGE_DEPTH} deep")
        if self._fields is None:
            raise Refusal("bad_request", "not a JSON object")
        if self.action is None:
            raise Refusal("bad_request", "action")
        try:
            return COMMANDS[self.action].model_validate(self._fields)
        except ValidationError as error:
            raise Refusal("bad_request", _field_at_fault(error)) from None

    def _text(self, field: str) -> str | None:
        value = (self._fields or {}).get(field)
        if not isinstance(value, str):
            return None
        # JSON can spell half a surrogate pair, which no answer could hold.
        return value if value.encode(errors="replace").decode() == value else None


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(each, levels - 1) for each in inner)


def _field_at_fault(error: ValidationError) -> str:
    path = ".".join(str(part) for part in error.errors()[0]["loc"])
    return path[:64] or "message"
