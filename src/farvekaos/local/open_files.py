"""How many files and sockets the system lets this process keep open."""

import sys
from contextlib import suppress

if sys.platform == "win32":

    def allow_open_files(wanted: int) -> int:
        return min(wanted, 512)  # what select() can watch

else:
    from resource import RLIM_INFINITY, RLIMIT_NOFILE, getrlimit, setrlimit

    def allow_open_files(wanted: int) -> int:
        """Raises the limit towards `wanted`, and gives what it came to. macOS starts at 256."""
        soft, hard = getrlimit(RLIMIT_NOFILE)
        now, most = (
            wanted if each == RLIM_INFINITY else min(wanted, each) for each in (soft, hard)
        )
        if now < most:
            with suppress(OSError, ValueError):
                setrlimit(RLIMIT_NOFILE, (most, hard))
                return most
        return now
