"""`farvekaos smoke`: prove that a deployment works, or say why it does not."""

import argparse
import sys

from farvekaos.cli.values import whole_number
from farvekaos.smoke import PATIENCE_S, SmokeFailure
from farvekaos.smoke.run import smoke


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("url", metavar="URL", help="the address that a TV would open")
    parser.add_argument(
        "--patience",
        default=PATIENCE_S,
        type=whole_number(1, 600),
        metavar="S",
        help="how long to wait for any one answer (default: %(default)g)",
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    try:
        smoke(options.url, print, options.patience)
    except SmokeFailure as failure:
        print(failure, file=sys.stderr)
        return 1
    print("All is well.")
    return 0
