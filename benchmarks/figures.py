"""Summing up samples, and saying what they were measured on."""

import os
import platform
import re
from collections.abc import Sequence
from pathlib import Path


def percentile(samples: Sequence[float], percent: float) -> float:
    ordered = sorted(samples)
    return ordered[min(len(ordered) - 1, int(len(ordered) * percent / 100))]


def heading(title: str) -> None:
    info = Path("/proc/cpuinfo")
    found = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    print(f"\n## {title}")
    print(
        f"{found[1] if found else platform.machine()}, {os.cpu_count()} cores, "
        f"load {os.getloadavg()[0]:.1f}, Python {platform.python_version()}",
        flush=True,
    )


def against(is_met: bool, target: str) -> str:
    return f"({'meets' if is_met else 'MISSES'} the target: {target})"
