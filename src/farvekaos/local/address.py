"""The address at which phones can reach this server. It changes when the network does."""

import socket
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Literal, TypeAlias

Reach: TypeAlias = Literal["computer", "network", "internet"]

# Both are reserved for documentation.
_FAR_AWAY = {socket.AF_INET: "198.51.100.1", socket.AF_INET6: "2001:db8::1"}


@dataclass(frozen=True)
class Address:
    url: str
    reach: Reach  # from how far away it works
    awaits_network: bool = False


def own_address(host: str, bound_ip: str, port: int) -> Address:
    """`host` is what the user asked to listen on, and `bound_ip` what that came to."""
    bound = ip_address(bound_ip)
    if not bound.is_unspecified:
        return Address(_url(host, port), "computer" if bound.is_loopback else "network")
    for family in _families(bound.version):
        if ip := network_ip(family):
            return Address(_url(ip, port), "network")
    loopback = "127.0.0.1" if bound.version == 4 else "::1"
    return Address(_url(loopback, port), "computer", awaits_network=True)


def network_ip(family: socket.AddressFamily) -> str | None:
    # Connecting a datagram socket sends nothing: it only asks which interface would be used.
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect((_FAR_AWAY[family], 9))
            found = ip_address(probe.getsockname()[0])
    except OSError:
        return None
    is_useless = found.is_loopback or found.is_link_local or found.is_unspecified
    return None if is_useless else str(found)


def _families(ip_version: int) -> list[socket.AddressFamily]:
    if ip_version == 4:
        return [socket.AF_INET]
    return [socket.AF_INET, socket.AF_INET6] if socket.has_dualstack_ipv6() else [socket.AF_INET6]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
