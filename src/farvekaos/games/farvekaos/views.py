"""What is seen of a match. Only `own` may hold a hand while the round is played."""

from farvekaos.games.common.match import Match, Result
from farvekaos.games.common.views import race_view
from farvekaos.games.farvekaos import protocol
from farvekaos.games.farvekaos.rules.round import Round
from farvekaos.games.farvekaos.rules.scoring import points_in
from farvekaos.room.game import View


def public(match: Match | None) -> View:
    return {
        "table": match and _table(match.round),
        "result": match and match.result and _result(match.result),
    }


def of_seat(match: Match | None, seat: int) -> View:
    if match is None:
        return {"cards": 0, "score": 0, "kaos": False}
    round, score = match.round, match.scores.get(seat, 0)
    if seat not in round.hands:
        return {"cards": 0, "score": score, "kaos": False, "waiting": True}
    return {"cards": len(round.hands[seat]), "score": score, "kaos": seat in round.called}


def own(match: Match | None, seat: int) -> View:
    if match is None or seat not in match.round.hands:
        return {"hand": [], "playable": []}
    round = match.round
    seen = {"hand": round.hands[seat], "playable": [] if match.result else round.playable(seat)}
    return {**seen, "setbacks": match.setbacks[seat]} if seat in match.setbacks else seen


def _table(round: Round) -> protocol.Table:
    return protocol.Table(
        step=round.step,
        turn=round.turn,
        direction=round.direction,
        top=round.top,
        colour=round.colour,
        owed=round.owed,
        drawn=round.drawn,
        draw_pile=len(round.draw_pile),
        discard_pile=len(round.discards),
        race=race_view(round.race) if round.race else None,
    )


def _result(result: Result) -> protocol.Result:
    """When the round is over, the hands are turned face up."""
    seen = protocol.Result(
        winner=result.winner,
        points=result.points,
        hands=[
            {"seat": seat, "hand": list(hand), "points": points_in(hand)}
            for seat, hand in result.hands.items()
            if hand
        ],
    )
    if result.drew:
        seen["drew"] = result.drew
    return seen
