"""Which address a connection counts against, when it may have come through a reverse proxy."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address


@dataclass(frozen=True)
class Proxy:
    """Anyone can write an X-Forwarded-For, so it is believed only from a proxy that we know of."""

    public_url: str | None = None  # which implies a proxy or a tunnel on this computer
    trusted: Sequence[IPv4Network | IPv6Network] = ()

    def is_at(self, peer: str) -> bool:
        ip = _read_ip(peer)
        is_local_proxy = ip.is_loopback and self.public_url is not None
        return is_local_proxy or any(ip in network for network in self.trusted)

    def client(self, peer: str, forwarded_for: Sequence[str] = ()) -> str:
        ip = _read_ip(peer)
        if forwarded_for and self.is_at(peer):
            # The proxy adds the last entry. Those before it are whatever the client sent.
            with suppress(ValueError):
                ip = _read_ip(forwarded_for[-1].rpartition(",")[2].strip())
        # One household has a whole /64, and can pick any address in it.
        return str(ip if ip.version == 4 else IPv6Network((int(ip), 64), strict=False))


def _read_ip(text: str) -> IPv4Address | IPv6Address:
    ip = ip_address(text)
    return (ip.ipv4_mapped or ip) if isinstance(ip, IPv6Address) else ip
