"""Loads the trusted certificates once in a process.

botocore has urllib3 parse the whole bundle again for each new connection, and a handler's first
broadcast opens one for each device. There is no setting for it, so this reaches into the client.
tests/aws/test_certificates.py holds it to real TLS, whatever botocore's version.
"""

from functools import cache
from ssl import SSLContext
from threading import Lock
from typing import Any, TypeVar, cast

from botocore.httpsession import create_urllib3_context

Client = TypeVar("Client")


def share_certificates(client: Client) -> Client:
    """Gives a client that has made no call yet the process's TLS context."""
    http = cast(Any, client)._endpoint.http_session
    http._manager.connection_pool_kw["ssl_context"] = _context(http._verify)
    return client


@cache
def _context(trusting: str | bool) -> SSLContext:
    """One for each bundle, so that no client comes to trust another's."""
    context: Any = create_urllib3_context()
    load, lock = cache(context.load_verify_locations), Lock()

    def load_once(*places: str | None) -> None:
        with lock:  # a broadcast's connections are all opened at the same time
            load(*places)

    context.load_verify_locations = load_once
    return cast(SSLContext, context)
