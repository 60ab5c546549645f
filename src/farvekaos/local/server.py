"""Puts the site, the gateway and a backend together, on an event loop in a thread of its own."""

import asyncio
import errno
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from websockets import Request, Response
from websockets.asyncio.server import Server, ServerConnection, serve

from farvekaos.aws import telemetry
from farvekaos.aws.handler import Handler
from farvekaos.local import CannotStart
from farvekaos.local.address import reachable_address
from farvekaos.local.backends import Backend, LocalStore, quiet_logger
from farvekaos.local.clock import StoppableClock
from farvekaos.local.gateway import FRAME_BYTES, MESSAGE_BYTES, Gateway, Timing
from farvekaos.local.static import Site, SiteFile
from farvekaos.service.ports import StoreTrouble
from farvekaos.service.service import Service

JUDGING_MARGIN_MS = 300  # on top of the lag, which is the longest that a press is held
SWEEP_EVERY_S = 10 * 60

# Browsers open spare connections and drop them, and none of that is the family's concern.
_socket_log = logging.Logger("farvekaos.sockets", logging.CRITICAL)


@dataclass(frozen=True)
class Running:
    address: str
    port: int
    gateway: Gateway
    service: Service


@contextmanager
def running(
    host: str,
    port: int,
    backend: Backend,
    files: list[SiteFile],
    timing: Timing,
    clock: StoppableClock,
    rng: Random,
) -> Iterator[Running]:
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port))
        port = listener.getsockname()[1]
        address = reachable_address(host, port)
        loop = asyncio.new_event_loop()
        stack.callback(loop.close)

        gateway = Gateway(loop, timing, clock)
        store, sender = stack.enter_context(backend(gateway))
        with suppress(StoreTrouble):  # the computer's clock may have been set back since last time
            clock.advance_to(store.last_change() + 1)
        service = Service(store, sender, clock, rng, timing.lag_ms + JUDGING_MARGIN_MS)
        handler = Handler(service, partial(telemetry.log, quiet_logger()))
        server = loop.run_until_complete(_open(listener, Site(files, address), gateway, handler))
        _sweep(store, clock)
        threading.Thread(target=_keep_sweeping, args=[store, clock], daemon=True).start()

        thread = threading.Thread(target=loop.run_forever, daemon=True)
        thread.start()
        try:
            yield Running(address, port, gateway, service)
        finally:
            clock.stopped.set()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.run_until_complete(_close(server, gateway))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is in use. Choose another with --port.") from None
        raise CannotStart(f"Cannot listen on {host} port {port}: {error.strerror}") from None
    except TypeError:
        raise CannotStart(f"{host!r} is not a host name or an address.") from None
    # Connections inherit this. Without it a state waits up to 40 ms for the last one's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _open(listener: socket.socket, site: Site, gateway: Gateway, handler: Handler) -> Server:
    def route(connection: ServerConnection, request: Request) -> Response | None:
        return None if request.path.partition("?")[0] == "/ws" else site.answer(request)

    return await serve(
        partial(gateway.serve, handler),
        sock=listener,
        backlog=1024,
        process_request=route,
        max_size=(MESSAGE_BYTES, FRAME_BYTES),
        compression=None,  # it breaks Safari 15.0 to 15.3
        ping_interval=None,  # API Gateway sends no pings either
        server_header=None,
        logger=_socket_log,
    )


async def _close(server: Server, gateway: Gateway) -> None:
    server.server.close()
    gateway.close()
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def _keep_sweeping(store: LocalStore, clock: StoppableClock) -> None:
    while not clock.stopped.wait(SWEEP_EVERY_S):
        _sweep(store, clock)


def _sweep(store: LocalStore, clock: StoppableClock) -> None:
    with suppress(StoreTrouble):
        store.sweep(clock.now() // 1000)
