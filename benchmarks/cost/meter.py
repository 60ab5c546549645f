"""Stands in for DynamoDB's client, the sender and the clock, and counts what AWS would bill."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from types import SimpleNamespace
from typing import Any

from benchmarks.simulation.usage import Usage
from farvekaos.aws.store import Item
from farvekaos.games.farvekaos.protocol import Message
from farvekaos.service.ports import Clock, Post
from farvekaos.service.rooms import LONGEST_PAUSE_S
from tests.support.items import item_bytes

# Assumed, since only AWS could say: a move's read, write and parallel posts then take 65 ms.
CALL_MS = 15
CPU_MS = 20
PAUSE_CALLS = round(LONGEST_PAUSE_S * 1000 / 2 / CALL_MS)  # the mean back-off, as so many calls


class _ConditionFailed(Exception):
    def __init__(self, item: Item) -> None:
        self.response = {"Item": item}


class Meter(Clock):
    exceptions = SimpleNamespace(ConditionalCheckFailedException=_ConditionFailed)

    def __init__(self, deliver: Callable[[str, Message], None]) -> None:
        self.usage = Usage()
        self.ms = 0
        self.meanwhile: list[Callable[[], None]] = []  # happens while the next handler waits
        self._deliver = deliver
        self._items: dict[str, Item] = {}
        self._versions: dict[int, Item] = {}  # the room, as each write left it
        self._reads_version: int | None = None
        self._has_just_lost = False  # a read that follows a failed write comes after a back-off
        self._calls = 0

    @property
    def version(self) -> int:
        return max(self._versions)

    def start_behind(self, version: int) -> None:
        """The next handler read the room at `version`, and so loses to the writes since."""
        self._reads_version = version

    @contextmanager
    def invocation(self) -> Iterator[None]:
        start, outer_calls, self._calls = self.ms, self._calls, 0
        yield
        self.usage.spans.append((start, self.ms + CPU_MS + self._calls * CALL_MS))
        self._calls = outer_calls

    def now(self) -> int:
        return self.ms

    def wait_until(self, moment: int) -> None:
        self.usage.claims += 1
        self.usage.waiting_ms += moment - self.ms
        while self.meanwhile:
            self.meanwhile.pop(0)()
        self.ms = moment

    def get_item(self, **request: Item) -> Item:
        self._calls += 1 + (PAUSE_CALLS if self._has_just_lost else 0)
        self._has_just_lost = False
        item = self._items.get(request["Key"]["pk"]["S"], {})
        if self._reads_version is not None:
            item, self._reads_version = self._versions[self._reads_version], None
        self.usage.read_units += _units(item, kilobytes=4)
        return {"Item": item} if item else {}

    def put_item(self, **request: Any) -> Item:  # noqa: ANN401
        item, condition = request["Item"], request.get("ExpressionAttributeValues")
        if condition and (over := int(condition[":over"]["N"])) != self.version:
            self._bill_write(self._versions[self.version], item)  # a failed one costs the same
            self.usage.failed_writes += 1
            self._has_just_lost = True
            raise _ConditionFailed(self._versions[over + 1])
        if "version" in item:
            self._versions[int(item["version"]["N"])] = item
        return self._replace(item["pk"]["S"], item)

    def delete_item(self, **request: Item) -> Item:
        return self._replace(request["Key"]["pk"]["S"], {})

    def send(self, posts: Sequence[Post]) -> list[str]:
        self._calls += 1
        for connection, text in posts:
            self.usage.posts += 1
            self.usage.posted_bytes += len(text)
            self._deliver(connection, json.loads(text))
        return []

    def _replace(self, key: str, item: Item) -> Item:
        old, self._items[key] = self._items.get(key, {}), item
        self._bill_write(old, item)
        return {"Attributes": old}

    def _bill_write(self, old: Item, new: Item) -> None:
        """DynamoDB goes by the larger of the two."""
        self._calls += 1
        self._has_just_lost = False
        self.usage.write_units += max(_units(each, kilobytes=1) for each in (old, new))


def _units(item: Item, kilobytes: int) -> int:
    size: int = item_bytes(item)
    return max(1, ceil(size / (kilobytes * 1024)))
