"""CPU from process start to the first answer, in the built bundle, beside the least it could be."""

import json
import resource
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.figures import against, heading
from deploy.bundle import HERE, build
from deploy.rehearsal import rehearsal
from deploy.tools import ROOT

STARTS = 30
EVENT = ROOT / "events" / "play.json"

CLIENTS = "boto3.client('dynamodb'); boto3.client('apigatewaymanagementapi')"
PROGRAMS = {
    "ours": f"""
import json
from farvekaos.aws.function import handle
handle(json.loads({EVENT.read_text()!r}), None)""",
    "least": f"import boto3, pydantic; {CLIENTS}",
    # `import pydantic` puts off most of its own importing until a model is asked for.
    "with BaseModel": f"import boto3; from pydantic import BaseModel; {CLIENTS}",
}


def cpu_ms(program: str, bundle: str, environment: dict[str, str]) -> float:
    # Lambda freezes a process rather than ending it, so the interpreter's clean-up is left out.
    code = f"import os, sys; sys.path.insert(0, {bundle!r})\n{program}\nos._exit(0)"
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [sys.executable, "-I", "-S", "-c", code],
        env=environment,
        stdout=subprocess.DEVNULL,
        check=True,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000


def main() -> None:
    heading(f"Cold start, median of {STARTS}")
    times: dict[str, list[float]] = {name: [] for name in PROGRAMS}
    with TemporaryDirectory() as bundle, rehearsal() as aws:
        build(Path(bundle), HERE)
        for _ in range(STARTS):
            aws.set_up_for(json.loads(EVENT.read_text()))
            for name, program in PROGRAMS.items():
                times[name].append(cpu_ms(program, bundle, aws.environment("127.0.0.1")))
            told = [message["type"] for each in aws.take_posts().values() for message in each]
            if set(told) != {"state"}:
                raise RuntimeError(f"The move was answered by {told}")

    ours, least, with_model = (median(times[name]) for name in PROGRAMS)
    print(f"To the first move's last post: {ours:.0f} ms of CPU")
    print(
        f"boto3, pydantic and the two clients alone: {least:.0f} ms: {ours / least:.2f}x",
        against(ours <= 1.3 * least, "1.3x"),
    )
    print(f"The same, with pydantic's BaseModel: {with_model:.0f} ms: {ours / with_model:.2f}x")


if __name__ == "__main__":
    main()
