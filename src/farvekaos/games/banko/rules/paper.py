"""The numbered paper plates. Sheets are kept for years, so these must never change."""

from functools import cache
from hashlib import sha256
from itertools import count

from farvekaos.games.banko.rules.plates import Plate
from farvekaos.games.banko.rules.series import IN_A_SERIES, Luck, series

PAPER_PLATES = 600


def paper_plate(number: int) -> Plate:
    sheet, place = divmod(number - 1, IN_A_SERIES)
    return _sheet(sheet)[place]


@cache
def _sheet(sheet: int) -> tuple[Plate, ...]:
    """Sheet 0 has plates 1 to 6."""
    return tuple(series(_luck_of(sheet)))


def _luck_of(sheet: int) -> Luck:
    digests = (sha256(f"banko {sheet} {draw}".encode()).digest() for draw in count())
    return lambda below: int.from_bytes(next(digests), "big") % below
