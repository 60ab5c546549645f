"""docs/protocol.md is the contract, so it must hold all of it, and its examples must be true."""

import re
from pathlib import Path
from typing import get_args

from pydantic import TypeAdapter

from farvekaos.protocol.commands import COMMANDS
from farvekaos.protocol.errors import ErrorCode
from farvekaos.protocol.events import Event
from farvekaos.protocol.messages import State
from farvekaos.protocol.parsing import Frame

MANUAL = (Path(__file__).parents[2] / "docs/protocol.md").read_text(encoding="utf-8")


def test_every_action_event_and_error_is_in_the_manual():
    events = [event.type for event in get_args(get_args(Event)[0])]
    names = [*COMMANDS, *events, *get_args(ErrorCode)]
    assert [name for name in names if f"`{name}`" not in MANUAL] == []


def test_the_examples_are_what_the_server_takes_and_gives():
    command, state = re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)
    assert Frame(command).command().card == "wild"
    assert TypeAdapter(State).validate_json(state, strict=True)["ack"] == Frame(command).id
