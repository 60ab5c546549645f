"""Runs the programs that make has installed under .tools."""

import os
import subprocess
from pathlib import Path

from deploy import Failure

ROOT = Path(__file__).parents[1]


def uv(*arguments: str | Path) -> None:
    _run("uv", arguments, {})


def sam(*arguments: str | Path, **environment: str) -> None:
    settings = {
        "SAM_CLI_TELEMETRY": "0",
        "__SAM_CLI_APP_DIR": str(ROOT / ".tools/sam"),  # where aws.mk has put its settings
        "PYTHONDONTWRITEBYTECODE": "",  # without bytecode, each start takes seconds
    }
    _run("sam", arguments, settings | environment)


def _run(tool: str, arguments: tuple[str | Path, ...], environment: dict[str, str]) -> None:
    program = ROOT / ".tools" / tool / "bin" / tool
    if not program.exists():
        raise Failure(f"{program} is missing. The make targets install it.")
    ran = subprocess.run([program, *arguments], cwd=ROOT, env=os.environ | environment, check=False)
    if ran.returncode:
        raise Failure(f"`{tool} {arguments[0]}` failed. Its own words are above.")
