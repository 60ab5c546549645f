"""Writes the front end's types from the protocol. With --check, fails if they are not current."""

import json
import sys
from pathlib import Path
from typing import Any, get_args

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from farvekaos.games.common import race
from farvekaos.protocol import codes, limits
from farvekaos.protocol.commands import Command
from farvekaos.protocol.errors import ErrorCode
from farvekaos.protocol.messages import Message

TARGET = Path(__file__).parent.parent / "frontend" / "src" / "protocol.ts"
Schema = dict[str, Any]

CONSTANTS = {
    "HEAD_START_MS": race.HEAD_START_MS,
    "RACE_WAIT_MS": race.RACE_WAIT_MS,
    "AWAY_MS": limits.AWAY_MS,
    "NAME_LENGTH": limits.NAME_LENGTH,
    "CODE_ALPHABET": codes.ALPHABET,
    "CODE_LENGTH": codes.CODE_LENGTH,
}

ALIASES = """\
export type ErrorCode = ErrorMessage["code"];
export type GameEvent = State["events"][number];
export type Colour = Table["colour"];
export type Phase = State["phase"];
export type Mode = State["mode"];
export type Card = Table["top"];
"""


def type_of(schema: Schema) -> str:
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return " | ".join(map(type_of, choices))
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if schema["type"] == "array":
        return f"Array<{type_of(schema['items'])}>"
    return "number" if schema["type"] == "integer" else str(schema["type"])


def declarations(name: str, union: Any, mode: JsonSchemaMode) -> list[str]:  # noqa: ANN401
    schema = TypeAdapter(union).json_schema(mode=mode)
    blocks = [f"export type {name} = {type_of(schema)};\n"]
    for title, shape in schema["$defs"].items():
        lines = [f"export interface {title} {{"]
        is_event = "default" in shape["properties"].get("type", {})  # sent with every field
        for field, value in shape["properties"].items():
            optional = "" if is_event or field in shape.get("required", []) else "?"
            lines.append(f"  {field}{optional}: {type_of(value)};")
        blocks.append("\n".join([*lines, "}\n"]))
    return blocks


def generated() -> str:
    return "\n".join(
        [
            "// Generated from src/farvekaos/protocol by `make types`. Do not edit.\n",
            *(f"export const {name} = {json.dumps(value)};" for name, value in CONSTANTS.items()),
            f"export const ERROR_CODES = {json.dumps(get_args(ErrorCode), indent=2)} as const;\n",
            ALIASES,
            *declarations("Command", Command, "validation"),
            *declarations("Message", Message, "serialization"),
        ]
    )


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(generated(), encoding="utf-8")
    elif TARGET.read_text(encoding="utf-8") != generated():
        sys.exit(f"{TARGET.name} is not current. Run `make types`.")
