"""What each viewer may see. This is the only place where a room becomes a message.

A view is built up from what its viewer may know. It is never the room with its secrets deleted, so
a new field in the room stays hidden until someone adds it here.
"""

from farvekaos.games.common.race import Race
from farvekaos.games.farvekaos.rules.events import Drew
from farvekaos.games.farvekaos.rules.round import Round
from farvekaos.games.farvekaos.rules.scoring import points_in
from farvekaos.protocol import messages
from farvekaos.protocol.events import Event
from farvekaos.protocol.messages import OwnView, PublicView, You, YouDrew
from farvekaos.room.room import Device, Room, Seat


def public_view(room: Room) -> PublicView:
    """What a big screen shows, and so what everyone knows."""
    state = PublicView(
        type="state",
        room=room.code,
        version=room.version,
        mode=room.mode,
        phase=room.phase,
        settings={
            "stacking": room.house.stacking,
            "draw_until_playable": room.house.draw_until_playable,
            "target": room.target,
        },
        round=room.round_number,
        host=room.host,
        seats=[_seat(room, seat) for seat in room.seats],
        table=_table(room.round) if room.round else None,
        result=_result(room),
    )
    if room.result and room.result.winners:
        state["winners"] = list(room.result.winners)
    return state


def own_view(room: Room, device: Device | None, ack: str | None) -> OwnView:
    """The part that differs from device to device. One that has just been put out is None."""
    if device is None:
        return OwnView(ack=ack, you=None, events=list(room.events))
    events = [_as_seen_by(room, device, event) for event in room.events]
    return OwnView(ack=ack, you=_you(room, device), events=events)


def _you(room: Room, device: Device) -> You | None:
    round, is_playing = room.round, room.phase == "playing"
    seat = round.turn if round and is_playing and device.role == "ipad" else device.seat
    if seat is None:
        return None
    if round is None or seat not in round.hands:
        return You(seat=seat, hand=[], playable=[])
    playable = round.playable(seat) if is_playing else []
    return You(seat=seat, hand=list(round.hands[seat]), playable=playable)


def _as_seen_by(room: Room, device: Device, event: Event) -> Event | YouDrew:
    """The device that sent a `draw` is told what it got: the cards now last in that hand."""
    if not isinstance(event, Drew) or event.why not in ("nothing_fits", "owed"):
        return event
    if room.holder_of(event.seat) != device:
        return event
    assert room.round is not None
    hand = room.round.hands[event.seat]
    cards = list(hand[len(hand) - event.count :])
    return YouDrew(
        type="drew", seat=event.seat, count=event.count, why=event.why, by=event.by, cards=cards
    )


def _seat(room: Room, seat: Seat) -> messages.Seat:
    holder, round = room.holder_of(seat.number), room.round
    seen = messages.Seat(
        seat=seat.number,
        name=seat.name,
        animal=seat.animal,
        cards=len(round.hands.get(seat.number, ())) if round else 0,
        score=seat.score,
        connected=holder is not None and holder.connection is not None,
        kaos=round is not None and seat.number in round.called,
    )
    if holder is None:
        seen["free"] = True
    return seen


def _table(round: Round) -> messages.Table:
    return messages.Table(
        step=round.step,
        turn=round.turn,
        direction=round.direction,
        top=round.top,
        colour=round.colour,
        owed=round.owed,
        drawn=round.drawn,
        draw_pile=len(round.draw_pile),
        discard_pile=len(round.discards),
        race=_race(round.race) if round.race else None,
    )


def _race(race: Race) -> messages.Race:
    seen = messages.Race(id=race.id, seat=race.seat, status=race.status)
    if race.fang and race.fang.seat is not None:
        seen["by"] = race.fang.seat
    if race.margin_ms is not None:
        seen["margin_ms"] = race.margin_ms
    return seen


def _result(room: Room) -> messages.Result | None:
    """When the round is over, the hands are turned face up."""
    if room.result is None or room.round is None:
        return None
    hands = room.round.hands.items()
    return messages.Result(
        winner=room.result.winner,
        points=room.result.points,
        hands=[
            {"seat": seat, "hand": list(hand), "points": points_in(hand)}
            for seat, hand in hands
            if hand
        ],
    )
