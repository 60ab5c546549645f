"""Python types as TypeScript: pydantic models, typed dictionaries, dataclasses and their unions."""

import json
from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class Module:
    """One file. It declares what it is given, and every class that no file below it has."""

    def __init__(self, below: Mapping[str, "Module"]) -> None:
        self._below = below
        self._classes: set[type] = set()
        self._blocks: list[str] = []
        self._used: set[str] = set()

    def add(self, name: str, value: Any) -> None:  # noqa: ANN401
        if isinstance(value, int | str):
            self._blocks.append(f"export const {name} = {json.dumps(value)};")
        elif isinstance(value, tuple):
            self._blocks.append(f"export const {name} = {json.dumps(value)} as const;")
        elif (written := self._type(value)) != name:
            self._blocks.append(f"export type {name} = {written};")

    def text(self, root: str) -> str:
        """The highest file that this one builds on passes its names through it."""
        paths = {name: f"{root}/{name}/protocol" for name in self._below if name in self._used}
        lines = [f'import type * as {name} from "{path}";' for name, path in paths.items()]
        lines += [f'export * from "{path}";' for path in list(paths.values())[-1:]]
        return "\n\n".join(filter(None, ["\n".join(lines), *self._blocks])) + "\n"

    def _type(self, hint: Any) -> str:  # noqa: ANN401
        origin, arguments = get_origin(hint), get_args(hint)
        if origin in (Annotated, NotRequired):
            return self._type(arguments[0])
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self._type, arguments)))
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin is list or (origin is tuple and arguments[-1] is ...):
            return f"Array<{self._type(arguments[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self._type, arguments))}]"
        if origin is dict:
            is_open = arguments[1] in (Any, object)
            return "object" if is_open else f"Record<string, {self._type(arguments[1])}>"
        return _PLAIN.get(hint) or self._class(hint)

    def _class(self, shape: type) -> str:
        for name, module in self._below.items():
            if shape in module._classes:
                self._used.add(name)
                return f"{name}.{shape.__name__}"
        if shape not in self._classes:
            self._classes.add(shape)
            self._blocks.append(self._interface(shape))
        return shape.__name__

    def _interface(self, shape: type) -> str:
        bases = [it for it in getattr(shape, "__orig_bases__", ()) if hasattr(it, "__total__")]
        inherited = {name for base in bases for name, _, _ in _fields(base)}
        extends = f" extends {', '.join(map(self._class, bases))}" if bases else ""
        lines = [
            f"  {name}{'' if is_required else '?'}: {self._type(hint)};"
            for name, hint, is_required in _fields(shape)
            if name not in inherited
        ]
        return "\n".join([f"export interface {shape.__name__}{extends} {{", *lines, "}"])


def _fields(shape: type) -> list[tuple[str, Any, bool]]:
    if issubclass(shape, BaseModel):
        return [(name, it.annotation, it.is_required()) for name, it in shape.model_fields.items()]
    optional = getattr(shape, "__optional_keys__", ())
    return [(name, hint, name not in optional) for name, hint in get_type_hints(shape).items()]
