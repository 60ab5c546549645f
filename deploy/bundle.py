"""Builds the Lambda bundle, without Docker: locked wheels, our own packages, and bytecode."""

import argparse
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from deploy import Failure, plain_failures
from deploy.tools import ROOT, uv

NOT_FOR_LAMBDA = ("cli", "local", "smoke", "__main__.py", "py.typed")
AWS_SERVICES = ("dynamodb", "apigatewaymanagementapi")

_UNUSED = (".lock", "bin", "boto3/data", "boto3/examples", "regex/tests")


@dataclass(frozen=True)
class Target:
    python: str
    platform: str | None  # as uv names it; None is this machine's


LAMBDA = Target("3.13", "aarch64-manylinux_2_34")  # Amazon Linux 2023 has glibc 2.34
HERE = Target(f"{sys.version_info.major}.{sys.version_info.minor}", None)
TARGETS = {"lambda": LAMBDA, "here": HERE}


def build(folder: Path, target: Target = LAMBDA) -> None:
    folder = folder.resolve()
    if folder.exists() and any(folder.iterdir()):
        raise Failure(f"{folder} is not empty.")
    install_dependencies(folder, target)
    _prune(folder)
    _copy_our_code(folder / "farvekaos")
    _compile(folder, target)


def install_dependencies(folder: Path, target: Target) -> None:
    platform = ["--python-platform", target.platform] if target.platform else []
    with TemporaryDirectory() as scratch:
        locked = Path(scratch, "requirements.txt")
        uv("export", "--quiet", "--frozen", "--only-group", "lambda", "--output-file", locked)
        uv(
            *("pip", "install", "--quiet", "--requirement", locked, "--target", folder),
            *("--python", sys.executable, "--python-version", target.python, *platform),
            *("--require-hashes", "--no-deps", "--only-binary", ":all:", "--link-mode", "copy"),
        )


def _prune(folder: Path) -> None:
    models = (folder / "botocore/data").iterdir()
    other_services = [path for path in models if path.is_dir() and path.name not in AWS_SERVICES]
    for path in [*other_services, *(folder / name for name in _UNUSED)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def _copy_our_code(into: Path) -> None:
    source = ROOT / "src/farvekaos"

    def left_out(folder: str, names: list[str]) -> list[str]:
        return ["__pycache__", *(NOT_FOR_LAMBDA if Path(folder) == source else ())]

    shutil.copytree(source, into, ignore=left_out)


def _compile(folder: Path, target: Target) -> None:
    """Lambda's disk is read-only, so what is not compiled here is compiled at every cold start."""
    # uv gives up at a broken Python on the path, such as a shim of pyenv's. Then it uses its own.
    pythons = [[target.python], [target.python, "--managed-python"]]
    for python in [[sys.executable]] if target.python == HERE.python else pythons:
        run = ("run", "--quiet", "--no-project", "--isolated", "--python", *python, "python")
        try:
            uv(*run, "-c", "")
        except Failure:
            continue
        uv(
            *run,
            *("-m", "compileall", "-q", "-j", "0", "-s", str(folder), "-p", "/var/task"),
            # The zip does not keep the files' times, which ordinary bytecode is checked against.
            *("--invalidation-mode", "unchecked-hash", folder),
        )
        return
    print(  # not to stderr, which SAM hides when a build succeeds
        f"Warning: Python {target.python} could not be found or downloaded, so the bundle has no "
        "bytecode. It works, but a cold start takes over twice as long and may outlast JudgingMs. "
        f"Install Python {target.python} and build again."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--for", dest="target", choices=TARGETS, default="lambda")
    options = parser.parse_args()
    with plain_failures():
        build(options.folder, TARGETS[options.target])


if __name__ == "__main__":
    main()
