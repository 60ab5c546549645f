"""Puts the built site and the template into the wheel, so that installing it needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # a checkout's site is built by `make`
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Farvekaos from source needs Node 20+. A wheel does not.")
        frontend = Path(self.root, "frontend")
        if not (frontend / "node_modules").exists():
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=frontend, check=True)
        subprocess.run([npm, "run", "build"], cwd=frontend, check=True)
        build_data["artifacts"].append("/src/farvekaos/local/site")
        build_data["force_include"]["template.yaml"] = "farvekaos/local/template.yaml"
