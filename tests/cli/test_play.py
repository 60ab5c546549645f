import os
import signal
import socket
import subprocess
from contextlib import closing

import pytest

from farvekaos.cli import main
from tests.support.devices import SocketDevice
from tests.support.processes import playing


def test_it_prints_a_qr_code_opens_the_browser_and_stops_at_ctrl_c(tmp_path, backend):
    opened = tmp_path / "opened"
    os.mkfifo(opened)
    environment = os.environ | {"BROWSER": f"sh -c 'echo %s > {opened}'"}
    flags = ["--data", tmp_path / "rooms", "--backend", backend, "--lag", 5]
    with (
        playing(*flags, env=environment, stderr=subprocess.PIPE) as (process, url),
        closing(SocketDevice(url)) as tv,
    ):
        assert opened.read_text().strip() == url.replace("ws://", "http://").removesuffix("/ws")
        tv.ok("create", mode="tv")
        process.send_signal(signal.SIGINT)
        assert ("█" in process.stdout.read(), process.stderr.read(), process.wait()) == (
            True,
            "",
            0,
        )
    assert (tmp_path / "rooms").exists() == (backend == "sqlite")


@pytest.fixture
def complaint(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(*flags):
        usual = ["--host", "127.0.0.1", "--port", "0", "--no-browser", "--data", str(tmp_path)]
        assert main(["play", *usual, *map(str, flags)]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


def test_a_port_in_use_gets_one_line(complaint):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in complaint("--port", taken.getsockname()[1])


def test_a_missing_moto_extra_gets_one_line(complaint, monkeypatch):
    monkeypatch.setattr("farvekaos.local.backends.find_spec", lambda name: None)
    assert "farvekaos[moto]" in complaint("--backend", "moto")


def test_a_data_folder_that_is_a_file_gets_one_line(complaint, tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot keep rooms" in complaint("--data", tmp_path / "file")


@pytest.mark.parametrize("flags", [["--port", "70000"], ["--lag", "-1"], ["--lag", "1s"]])
def test_a_wrong_number_is_named(flags, capsys):
    with pytest.raises(SystemExit):
        main(["play", *flags])
    assert f"argument {flags[0]}" in capsys.readouterr().err
