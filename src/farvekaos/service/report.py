"""What an operator may know about a message. It holds no name, secret or card."""

from dataclasses import dataclass, field

from farvekaos.games.common.race import Race
from farvekaos.service.rooms import Change


@dataclass
class Report:
    action: str | None
    room: str | None = None
    outcome: str = "ok"  # or an error code
    trouble: str | None = None  # what the store said, if it failed
    verdicts: list[Race] = field(default_factory=list)
    late_press_ms: int | None = None  # how long a press that got `too_late` was under way

    def note(self, change: Change) -> None:
        """`caught` is final at once; `safe` only when the race closes."""
        was, now = (room.round.race if room.round else None for room in change)
        if was is None or was.status == "caught":
            return
        if now is not None and now.id == was.id:
            if now.status == "caught":
                self.verdicts.append(now)
        elif was.status == "safe":
            self.verdicts.append(was)
