"""So many of something in a sliding window of time, for each key."""

from collections import Counter, OrderedDict
from collections.abc import Hashable


class Quota:
    """Holds only what is inside the window. It is not safe across threads."""

    def __init__(self, most: int, window_ms: int) -> None:
        self._most, self._window_ms = most, window_ms
        self._uses: OrderedDict[tuple[str, Hashable], int] = OrderedDict()  # oldest first
        self._counts: Counter[str] = Counter()

    def allows(self, key: str, use: Hashable, now: int) -> bool:
        """A use that has been counted is allowed again, for free."""
        while self._uses and next(iter(self._uses.values())) <= now - self._window_ms:
            (old_key, _), _ = self._uses.popitem(last=False)
            self._counts[old_key] -= 1
            if not self._counts[old_key]:
                del self._counts[old_key]
        return self._counts[key] < self._most or (key, use) in self._uses

    def count(self, key: str, use: Hashable, now: int) -> None:
        if (key, use) not in self._uses:
            self._uses[key, use] = now
            self._counts[key] += 1
