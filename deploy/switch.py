"""Closes a stack's API to everyone, or opens it again. No room is touched."""

import argparse

from deploy import ceiling, plain_failures
from deploy.stack import Stack, signed_in

COUNTED = {"MessageCount": "messages", "ConnectCount": "connections"}


def close(stack: Stack) -> None:
    ceiling.close(stack)
    print(f"Closed {stack}. {ceiling.how_to_reopen(stack)}")


def reopen(stack: Stack) -> None:
    limits = [f"{most:,.0f} {COUNTED[metric]}" for metric, most in ceiling.reopen(stack).items()]
    print(f"Opened {stack}.")
    if limits:
        print(f"It closes again if the last 24 hours hold more than {' or '.join(limits)}.")
    else:
        print("It has no ceiling, since DailyMessageLimit is 0.")


def main() -> None:
    switches = {"close": close, "reopen": reopen}
    parser = argparse.ArgumentParser(prog="make close, make reopen", description=__doc__)
    parser.add_argument("config", help="dev or prod, from samconfig.toml")
    parser.add_argument("switch", choices=switches)
    options = parser.parse_args()
    with plain_failures():
        switches[options.switch](signed_in(options.config))


if __name__ == "__main__":
    main()
