"""One message's life.

Nothing is sent before it is stored. A command is answered exactly once, whatever fails afterwards.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random

from farvekaos.protocol.codes import read_code
from farvekaos.protocol.commands import Command, Create, Entrance, Fang, Press
from farvekaos.protocol.errors import Refusal
from farvekaos.protocol.messages import encode, error
from farvekaos.protocol.parsing import Frame
from farvekaos.room.connections import disconnect
from farvekaos.room.dispatch import apply, is_repeat
from farvekaos.room.playing import settle, verdict_due
from farvekaos.room.room import Envelope, Room
from farvekaos.service.ports import Clock, Letter, Sender, Store, StoreTrouble
from farvekaos.service.posts import Letters, notices
from farvekaos.service.report import Report
from farvekaos.service.rooms import Change, Rooms

LINK_LIFE_S = 3 * 60 * 60  # the gateway closes every connection after two hours


@dataclass(frozen=True)
class Service:
    """Any number of handlers can share one: a game's state is in the store alone."""

    store: Store
    sender: Sender
    clock: Clock
    rng: Random
    judging_ms: int

    @cached_property
    def rooms(self) -> Rooms:
        return Rooms(self.store, self.clock)

    def message(self, text: str, envelope: Envelope) -> Report:
        frame = Frame(text)
        visit = _Visit(self, Report(frame.action))
        visit.answer(frame, envelope)
        return visit.report

    def disconnect(self, connection: str) -> Report:
        visit = _Visit(self, Report("$disconnect"))
        with visit.best_effort():
            if code := self.store.unlink(connection):
                visit.report.room = code
                visit.drop(code, connection)
        return visit.report


class _Visit:
    """What one handler does."""

    def __init__(self, service: Service, report: Report) -> None:
        self.report = report
        self._service = service
        self._rooms = service.rooms
        self._now = service.clock.now

    def answer(self, frame: Frame, envelope: Envelope) -> None:
        try:
            command = frame.command()
            change = self._carry_out(command, envelope)
        except Refusal as refusal:
            self._refuse(refusal, frame, envelope)
        except StoreTrouble as trouble:
            self.report.trouble = str(trouble)
            self._refuse(Refusal("try_again"), frame, envelope)
        else:
            self._tell(change, command, envelope)

    def drop(self, code: str, connection: str) -> None:
        self._announce(self._rooms.load(code), partial(disconnect, connections=[connection]))

    @contextmanager
    def best_effort(self) -> Iterator[None]:
        """For work that no answer depends on, and that a later command makes up for."""
        try:
            yield
        except StoreTrouble as trouble:
            self.report.trouble = str(trouble)
        except Refusal:
            pass  # the room has expired, or is too busy

    def _carry_out(self, command: Command, envelope: Envelope) -> Change:
        if isinstance(command, Create):
            return self._rooms.create(command, envelope)
        self.report.room = read_code(command.room)
        room = self._rooms.load(self.report.room)

        def applied(room: Room) -> Room:
            return apply(room, command, envelope, self._now(), self._service.rng)

        # A claim whose handler has died is settled by whoever comes next; a press is counted first.
        if not isinstance(command, Press):
            return self._change(self._settle(room), applied)
        try:
            return self._change(room, applied)
        except Refusal:
            with self.best_effort():
                self._settle(room)
            raise

    def _tell(self, change: Change, command: Command, envelope: Envelope) -> None:
        room, connection = change.after, envelope.connection
        self.report.room = room.code
        letters = Letters(room)
        post = [letters.answer(command, connection), *notices(change)]
        if isinstance(command, Create | Entrance):
            is_news = True
            with self.best_effort():
                self._link(connection, room.code)
        else:
            # A repeat is told to everyone again: the first try may have died before its sends.
            is_news = change.was_written or is_repeat(room, command, envelope)
        if is_news:
            post += letters.news(but=connection)

        with self.best_effort():
            room = self._send(room, post)
        with self.best_effort():
            if isinstance(command, Fang) and is_news and (due := self._claim_to_judge(change)):
                self._service.clock.wait_until(due)
                self._settle(self._rooms.load(room.code))
            elif isinstance(command, Press):
                self._settle(room)

    def _refuse(self, refusal: Refusal, frame: Frame, envelope: Envelope) -> None:
        self.report.outcome = refusal.code
        if refusal.code == "too_late":
            self.report.late_press_ms = self._now() - envelope.stamp
        text = encode(error(refusal.code, frame.id, refusal.detail))
        self._service.sender.send([Letter(envelope.connection, text)])

    def _link(self, connection: str, code: str) -> None:
        """Lets `$disconnect` find the room. A connection is in one room at a time."""
        previous = self._service.store.link(connection, code, self._now() // 1000 + LINK_LIFE_S)
        if previous not in (None, code):
            self.drop(previous, connection)

    def _claim_to_judge(self, change: Change) -> int | None:
        """When it is due, if this Fang! made it or repeats one whose handler may have died."""
        was_due, due = (verdict_due(room, self._service.judging_ms) for room in change)
        return due if was_due is None or not change.was_written else None

    def _settle(self, room: Room) -> Room:
        judging_ms, rng = self._service.judging_ms, self._service.rng
        if verdict_due(room, judging_ms) is None:
            return room
        return self._announce(room, lambda room: settle(room, judging_ms, self._now(), rng))

    def _announce(self, room: Room, change: Callable[[Room], Room]) -> Room:
        """A change that nobody asked for, in a write of its own."""
        made = self._change(room, change)
        room = made.after
        return self._send(room, Letters(room).news()) if made.was_written else room

    def _change(self, room: Room, change: Callable[[Room], Room]) -> Change:
        made = self._rooms.change(room, change)
        self.report.note(made)
        return made

    def _send(self, room: Room, post: list[Letter]) -> Room:
        """A connection that turns out to be gone is taken as its `$disconnect`."""
        gone = self._service.sender.send(post)
        return self._announce(room, partial(disconnect, connections=gone)) if gone else room
