"""Runs a file from events/ through a freshly built bundle, and shows what each device is sent."""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from deploy import Failure, plain_failures
from deploy.bundle import HERE, build
from deploy.rehearsal import rehearsal
from deploy.runners import IN_DOCKER, WayIn, run_directly, run_in_docker, way_in_from_docker
from deploy.tools import ROOT

EVENTS = ROOT / "events"


def invoke(path: Path) -> None:
    event = _read(path)
    if way_in := way_in_from_docker():
        target, run = IN_DOCKER, run_in_docker
    else:
        print(
            "`sam local invoke` needs Docker, and none is running. Running the bundle directly.",
            flush=True,
        )
        target, run, way_in = HERE, run_directly, WayIn("127.0.0.1", "127.0.0.1")

    with TemporaryDirectory() as scratch:
        bundle = Path(scratch, "bundle")
        build(bundle, target)
        with rehearsal(way_in.listen_on) as aws:
            aws.set_up_for(event)
            run(bundle, path, aws.environment(way_in.host))
            for connection, messages in aws.take_posts().items():
                for message in messages:
                    print(f"\nTo {connection}: {json.dumps(message, ensure_ascii=False)}")


def find_event(name: str) -> Path:
    """A path, or the bare name of a file in events/."""
    for path in (Path(name), EVENTS / f"{name}.json"):
        if path.is_file():
            return path.resolve()
    names = ", ".join(sorted(path.stem for path in EVENTS.glob("*.json")))
    raise Failure(f"EVENT must be a file, or one of: {names}.")


def _read(path: Path) -> dict[str, Any]:
    try:
        event: dict[str, Any] = json.loads(path.read_bytes())
        request = event["requestContext"]
        if isinstance(request["routeKey"], str) and isinstance(request["requestTimeEpoch"], int):
            return event
    except (ValueError, KeyError, TypeError):
        pass
    raise Failure(f"{path} is not an API Gateway WebSocket event.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="make invoke", description=__doc__)
    parser.add_argument("event", nargs="?", default="")
    with plain_failures():
        invoke(find_event(parser.parse_args().event))


if __name__ == "__main__":
    main()
