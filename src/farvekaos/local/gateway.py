"""API Gateway's part: hold the sockets, stamp each message, and start a handler for it.

Handlers run on a thread pool and overlap, as Lambda's do. The sockets belong to the event loop, and
`send` is the one way in from another thread.
"""

import asyncio
import json
import logging
import random
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

from websockets import CloseCode, ConnectionClosed
from websockets.asyncio.server import ServerConnection, broadcast

from farvekaos.local import events
from farvekaos.local.events import Event
from farvekaos.protocol.messages import encode, error
from farvekaos.protocol.parsing import Frame
from farvekaos.service.ports import Clock, Letter

FRAME_BYTES = 32 * 1024
MESSAGE_BYTES = 128 * 1024
UNANSWERED = 32
UNREAD_BYTES = 256 * 1024  # a device this far behind is cut off, and catches up when it is back
HANDLERS = 256  # threads are started as needed; one that judges a Fang! is held for a while

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Timing:
    lag_ms: int = 0
    idle_s: float = 10 * 60
    lifetime_s: float = 2 * 60 * 60


@dataclass
class _Line:
    socket: ServerConnection
    connected_at: int
    last_used: float
    id: str = field(default_factory=events.new_id)
    running: set[str] = field(default_factory=set)  # the request ids of its unanswered messages


class Gateway:
    def __init__(self, loop: asyncio.AbstractEventLoop, timing: Timing, clock: Clock) -> None:
        self._loop = loop
        self._timing = timing
        self._clock = clock
        self._pool = ThreadPoolExecutor(HANDLERS, thread_name_prefix="handler")
        self._lines: dict[str, _Line] = {}
        self._last_connected_at = 0
        self._is_open = True

    async def serve(self, handler: Callable[[Event], object], socket: ServerConnection) -> None:
        # No two connections share a millisecond, so there is always one that was opened last.
        self._last_connected_at = max(self._clock.now(), self._last_connected_at + 1)
        line = _Line(socket, self._last_connected_at, self._loop.time())
        self._lines[line.id] = line
        self._invoke(handler, line, events.connect_event(line.id, line.connected_at))
        timer = asyncio.create_task(self._close_in_time(line))
        try:
            with suppress(ConnectionClosed):
                async for text in socket:
                    if isinstance(text, str):
                        self._receive(handler, line, text)
                    else:
                        await socket.close(CloseCode.UNSUPPORTED_DATA)
        finally:
            timer.cancel()
            del self._lines[line.id]
            event = events.disconnect_event(line.id, line.connected_at, self._clock.now())
            self._invoke(handler, line, event)

    def send(self, letters: Sequence[Letter]) -> list[str]:
        gone = [letter.connection for letter in letters if letter.connection not in self._lines]
        with suppress(RuntimeError):  # the loop has stopped
            self._loop.call_soon_threadsafe(self._deliver, letters)
        return gone

    def hang_up(self) -> None:
        """Closes every socket, as API Gateway does after two hours."""
        for line in list(self._lines.values()):
            asyncio.run_coroutine_threadsafe(line.socket.close(CloseCode.GOING_AWAY), self._loop)

    def close(self) -> None:
        self._is_open = False
        self._pool.shutdown(cancel_futures=True)  # those under way finish while the store is open
        for line in self._lines.values():
            line.socket.transport.abort()

    def _receive(self, handler: Callable[[Event], object], line: _Line, text: str) -> None:
        stamp, line.last_used = self._clock.now(), self._loop.time()
        if len(line.running) >= UNANSWERED:
            detail = f"more than {UNANSWERED} unanswered messages"
            self._deliver([Letter(line.id, encode(error("rate_limited", Frame(text).id, detail)))])
            return
        event = events.message_event(line.id, line.connected_at, stamp, text)
        line.running.add(event["requestContext"]["requestId"])
        if self._timing.lag_ms:
            lag_s = random.uniform(0, self._timing.lag_ms) / 1000
            self._loop.call_later(lag_s, self._invoke, handler, line, event)
        else:
            self._invoke(handler, line, event)

    def _invoke(self, handler: Callable[[Event], object], line: _Line, event: Event) -> None:
        if self._is_open:
            self._pool.submit(self._run, handler, line, event)

    def _run(self, handler: Callable[[Event], object], line: _Line, event: Event) -> None:
        request_id = event["requestContext"]["requestId"]
        try:
            handler(event)
        except Exception:
            _log.exception("The handler failed on request %s", request_id)
            failure = {
                "message": "Internal server error",
                "connectionId": line.id,
                "requestId": request_id,
            }
            self.send([Letter(line.id, json.dumps(failure).encode())])
        finally:
            line.running.discard(request_id)

    def _deliver(self, letters: Sequence[Letter]) -> None:
        now = self._loop.time()
        for connection, text in letters:
            if line := self._lines.get(connection):
                line.last_used = now
                broadcast([line.socket], text, text=True)  # writes without waiting for the reader
                if line.socket.transport.get_write_buffer_size() > UNREAD_BYTES:
                    line.socket.transport.abort()

    async def _close_in_time(self, line: _Line) -> None:
        ends = self._loop.time() + self._timing.lifetime_s
        while (left := min(ends, line.last_used + self._timing.idle_s) - self._loop.time()) > 0:
            await asyncio.sleep(left)
        await line.socket.close(CloseCode.GOING_AWAY, "Going away")
