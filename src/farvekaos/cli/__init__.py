"""The `farvekaos` command."""

import argparse
from collections.abc import Sequence
from importlib.metadata import version

from farvekaos.cli import play, smoke


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="farvekaos", description="A card game for families.")
    parser.add_argument("--version", action="version", version=version("farvekaos"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    play.add_arguments(commands.add_parser("play", help="serve the game on the home network"))
    smoke.add_arguments(commands.add_parser("smoke", help="play a round against any deployment"))
    options = parser.parse_args(arguments)
    try:
        status: int = options.run(options)
    except KeyboardInterrupt:
        return 130
    return status
