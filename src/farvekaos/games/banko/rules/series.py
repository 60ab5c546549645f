"""A series: six plates that hold every number once.

The columns have 9, 10 and 11 numbers, so a plate that was filled by itself would favour the low
ones. Here no step tells one plate of the six from another, so each number is on each of them one
time in six.

The paper plates come from here too: any change to how luck is used would change those.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations
from typing import TypeAlias

from farvekaos.games.banko.rules.plates import BLANK, COLUMNS, IN_A_ROW, ROWS, Plate, plate_of

Luck: TypeAlias = Callable[[int], int]  # a whole number from 0 up to, but not, the one given

IN_A_SERIES = 6

_ROWS_FOR = {count: list(combinations(range(ROWS), count)) for count in range(1, ROWS + 1)}


def series(luck: Luck) -> Iterator[Plate]:
    left = [_shuffled(column, luck) for column in COLUMNS]
    for counts in _counts(luck):
        taken = [[left[column].pop() for _ in range(count)] for column, count in enumerate(counts)]
        yield _laid_out(taken, luck)


def _counts(luck: Luck) -> list[list[int]]:
    """How many of each column each plate gets: one, and what the rest are dealt out as."""
    rest = [column for column, numbers in enumerate(COLUMNS) for _ in numbers[IN_A_SERIES:]]
    while True:
        pile = _shuffled(rest, luck)
        dealt = [Counter(pile[plate::IN_A_SERIES]) for plate in range(IN_A_SERIES)]
        if all(max(extra.values()) < ROWS for extra in dealt):
            return [[1 + extra[column] for column in range(len(COLUMNS))] for extra in dealt]


def _laid_out(columns: Sequence[Sequence[int]], luck: Luck) -> Plate:
    choices = [_ROWS_FOR[len(numbers)] for numbers in columns]
    while True:
        places = [rows[luck(len(rows))] for rows in choices]
        if max(Counter(chain(*places)).values()) == IN_A_ROW:
            break
    cells = [
        dict(zip(rows, sorted(numbers), strict=True))
        for rows, numbers in zip(places, columns, strict=True)
    ]
    return plate_of([column.get(row, BLANK) for column in cells] for row in range(ROWS))


def _shuffled(numbers: Iterable[int], luck: Luck) -> list[int]:
    """Not `random.shuffle`, which a later Python is free to change."""
    left = list(numbers)
    return [left.pop(luck(count)) for count in range(len(left), 0, -1)]
