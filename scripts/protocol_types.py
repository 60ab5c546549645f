"""Writes the front end's types from the protocol. With --check, fails if they are not current."""

import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import get_args

from farvekaos.games.catalogue import GAMES
from farvekaos.protocol import codes, commands, errors, events, limits, messages
from scripts.typescript import Module

FRONT_END = Path(__file__).parent.parent / "frontend" / "src"
HEADING = "// Generated from src/farvekaos by `make types`. Do not edit.\n\n"

SHARED = {
    **{name: value for name, value in vars(limits).items() if name.isupper()},
    "CODE_ALPHABET": codes.ALPHABET,
    "CODE_LENGTH": codes.CODE_LENGTH,
    "DEFAULT_GAME": commands.DEFAULT_GAME,
    "ERROR_CODES": get_args(errors.ErrorCode),
    "ErrorCode": errors.ErrorCode,
    "Mode": commands.Mode,
    "Phase": messages.Phase,
    "ReactionKind": commands.ReactionKind,
    "Command": commands.Command,
    "RoomEvent": events.RoomEvent,
    "Message": messages.Message,
}


def exports_of(package: str) -> dict[str, object]:
    protocol = import_module(f"farvekaos.games.{package}.protocol")
    return {name: getattr(protocol, name) for name in protocol.__all__}


def module_of(exports: Mapping[str, object], **below: Module) -> Module:
    module = Module(below)
    for name, value in exports.items():
        module.add(name, value)
    return module


def modules() -> Iterator[tuple[str, Module]]:
    """Each with its folder. A file below is imported under the name of its own folder."""
    yield "connection", (connection := module_of(SHARED))
    yield "cards", (cards := module_of(exports_of("common"), connection=connection))
    for game in GAMES:
        yield f"games/{game}", module_of(exports_of(game), connection=connection, cards=cards)


def write_or_check(name: str, text: str) -> None:
    path = FRONT_END / name
    if "--check" not in sys.argv:
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    elif not path.exists() or path.read_text(encoding="utf-8") != text:
        sys.exit(f"{name} is not current. Run `make types`.")


if __name__ == "__main__":
    for folder, module in modules():
        root = "/".join(".." for _ in folder.split("/"))
        write_or_check(f"{folder}/protocol.ts", HEADING + module.text(root))
