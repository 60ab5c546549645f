"""Caddy in front of the server, on loopback, with the Caddyfile from the manual.

Its certificate is from an authority of its own in a temporary folder, which nothing is told to
trust. It has no admin endpoint and asks nobody for anything.
"""

import re
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from shutil import which
from time import sleep

MANUAL = Path(__file__).parents[2] / "docs/home-server.md"

OFFLINE = """{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    servers {
        protocols h1 h2
    }
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def caddy(folder, port, server_port):
    """Gives the authority's certificate, once https://localhost:port answers."""
    assert which("caddy"), "This needs Debian's caddy."
    (recipe,) = re.findall(r"```caddyfile\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    site = recipe.replace(":8080", f":{server_port}").replace(
        "kaos.example.dk", f"localhost:{port}"
    )
    (folder / "Caddyfile").write_text(OFFLINE + site)
    homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    authority = folder / "caddy/pki/authorities/local/root.crt"
    with subprocess.Popen([which("caddy"), "run"], cwd=folder, env=homes) as process:
        try:
            while not _answers(port, authority):
                assert process.poll() is None, "caddy did not start"
                sleep(0.1)
            yield authority
        finally:
            process.kill()


def _answers(port, authority):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as plain:
        tls = ssl.create_default_context(cafile=authority)
        with tls.wrap_socket(plain, server_hostname="localhost"):
            return True
    return False
