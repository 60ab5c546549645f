"""From the lobby through the rounds to the final score, and back."""

from dataclasses import replace
from random import Random

from farvekaos.games.farvekaos.rules.dealing import deal
from farvekaos.games.farvekaos.rules.round import Outcome
from farvekaos.games.farvekaos.rules.scoring import is_game_over, points_held, winners
from farvekaos.protocol.commands import SettingsChange
from farvekaos.protocol.errors import Refusal
from farvekaos.protocol.limits import MIN_SEATS
from farvekaos.room.room import Result, Room


def with_settings(room: Room, change: SettingsChange) -> Room:
    house = replace(room.house, **change.model_dump(exclude={"target"}, exclude_none=True))
    return replace(
        room, house=house, target=room.target if change.target is None else change.target
    )


def start(room: Room, rng: Random) -> Room:
    seats = list(room.scores)
    if len(seats) < MIN_SEATS:
        raise Refusal("too_few_players")
    if room.phase == "round_over":
        starter = next((seat for seat in seats if seat > room.starter), seats[0])
    else:
        room, starter = _wiped(room), rng.choice(seats)
    room = replace(
        room, phase="playing", round_number=room.round_number + 1, starter=starter, result=None
    )
    # A step never outruns the version, so this one is above every step that the room has had.
    return with_outcome(room, deal(seats, starter, room.house, room.version + 1, rng))


def with_outcome(room: Room, outcome: Outcome) -> Room:
    round, events = outcome
    if round is room.round:
        return room
    room = replace(room, round=round).telling(*events)
    return room if round.winner is None else finish_round(room, round.winner)


def finish_round(room: Room, winner: int | None) -> Room:
    assert room.round is not None
    points = 0 if winner is None else points_held(room.round)
    seats = tuple(
        replace(seat, score=seat.score + points) if seat.number == winner else seat
        for seat in room.seats
    )
    round = replace(room.round, race=None, owed=0, drawn=False, called=())
    room = replace(
        room, phase="round_over", seats=seats, round=round, result=Result(winner, points)
    )
    return _finish_game(room) if is_game_over(room.scores, room.target) else room


def end_game(room: Room) -> Room:
    """The round under way gives no points, and the scores stand."""
    return _finish_game(finish_round(room, None) if room.phase == "playing" else room)


def back_to_lobby(room: Room) -> Room:
    return replace(_wiped(room), phase="lobby", round=None, result=None)


def _finish_game(room: Room) -> Room:
    assert room.result is not None
    result = replace(room.result, winners=tuple(winners(room.scores)))
    return replace(room, phase="game_over", result=result)


def _wiped(room: Room) -> Room:
    return replace(room, seats=tuple(replace(seat, score=0) for seat in room.seats), round_number=0)
