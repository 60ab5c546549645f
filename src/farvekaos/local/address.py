"""The address at which phones on the home network can reach this machine."""

import socket

_EVERY_INTERFACE = ("", "0.0.0.0", "::")


def reachable_address(host: str, port: int) -> str:
    name = _home_network_ip() if host in _EVERY_INTERFACE else host
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def _home_network_ip() -> str:
    # Connecting a datagram socket sends nothing: it only asks which interface would be used.
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("198.51.100.1", 9))  # reserved for documentation
        except OSError:
            return "127.0.0.1"
        return str(probe.getsockname()[0])
