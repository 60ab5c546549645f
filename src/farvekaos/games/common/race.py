"""The race between Kaos! and Fang!.

A race remembers only the earliest press of each kind, by the gateway's stamp, and its status
follows from those two. So the order in which presses are handled cannot change the verdict.
All times are milliseconds since the epoch.
"""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

HEAD_START_MS = 1000
RACE_WAIT_MS = 3000
CATCH_COST = 2

Status: TypeAlias = Literal["open", "claimed", "safe", "caught"]


@dataclass(frozen=True)
class Fang:
    stamp: int
    seat: int | None  # nobody's name is on the iPad's Fang!

    def beats(self, other: "Fang | None") -> bool:
        return other is None or (self.stamp, self.seat or 0) < (other.stamp, other.seat or 0)


@dataclass(frozen=True)
class Race:
    id: int
    seat: int
    opened: int
    kaos: int | None = None
    fang: Fang | None = None
    claimed: int = 0  # when the status last became `claimed`
    caught: bool = False

    @property
    def status(self) -> Status:
        if self.caught:
            return "caught"
        if self.kaos is not None and (self.fang is None or self.kaos <= self.fang.stamp):
            return "safe"
        return "open" if self.fang is None else "claimed"

    @property
    def margin_ms(self) -> int | None:
        if self.kaos is None or self.fang is None:
            return None
        return abs(self.kaos - self.fang.stamp)

    def holds_up(self, stamp: int) -> bool:
        """Whether a move made at `stamp` has to wait."""
        young = stamp < self.opened + RACE_WAIT_MS
        return self.status == "claimed" or (self.status == "open" and young)

    def with_kaos(self, stamp: int) -> "Race":
        return replace(self, kaos=stamp) if self.kaos is None or stamp < self.kaos else self

    def with_fang(self, fang: Fang, now: int) -> "Race":
        if not fang.beats(self.fang):
            return self
        race = replace(self, fang=fang)
        is_new_claim = race.status == "claimed" and self.status != "claimed"
        return replace(race, claimed=now) if is_new_claim else race
