"""What is seen of a race, and of the cards that a player draws."""

from collections.abc import Mapping, Sequence

from farvekaos.games.common import protocol
from farvekaos.games.common.events import Drew
from farvekaos.games.common.piles import Pile
from farvekaos.games.common.race import Race


def race_view(race: Race) -> protocol.Race:
    seen = protocol.Race(
        id=race.id,
        seat=race.seat,
        status=race.status,
        opened=race.opened,
        fang_at=race.fang_at,
        move_at=race.move_at,
    )
    if race.fang and race.fang.seat is not None:
        seen["by"] = race.fang.seat
    if race.margin_ms is not None:
        seen["margin_ms"] = race.margin_ms
    return seen


def with_cards_drawn(
    hands: Mapping[int, Pile], events: Sequence[object]
) -> dict[int, Sequence[object]]:
    """The seat that sent a `draw` is told what it got: the cards now last in its hand."""
    for drew in events:
        if isinstance(drew, Drew) and drew.why in ("nothing_fits", "owed"):
            hand = hands[drew.seat]
            shown = {**vars(drew), "cards": hand[len(hand) - drew.count :]}
            return {drew.seat: [shown if event is drew else event for event in events]}
    return {}
