"""Hands a device's commands to the rules, if it may give them, in the name of the right seat."""

from farvekaos.games.banko.protocol import Call, Claim, Move, Pause
from farvekaos.games.banko.rules import calling, claims
from farvekaos.games.banko.rules.match import Match, Outcome
from farvekaos.protocol.errors import Refusal
from farvekaos.room.game import Actor, Context


def outcome_of(match: Match, command: Move, actor: Actor, context: Context) -> Outcome:
    match command:
        # After the full plate a claim is told that it is too late, or shares it if it is paper.
        case Claim() if match.is_won or not match.is_over:
            return _claim(match, command, actor, context)
        case Call() if not match.is_over:
            if command.step != match.step:
                raise Refusal("stale_step")
            _only_host(actor)
            return calling.call(match, context.rng)
        case Pause() if not match.is_over:
            _only_host(actor)
            return calling.pause(match, command.paused)
    raise Refusal("wrong_phase")


def _claim(match: Match, command: Claim, actor: Actor, context: Context) -> Outcome:
    if command.plate is not None:
        _only_host(actor)
        return claims.claim_on_paper(match, command.plate, command.goal, context.stamp, context.now)
    if actor.is_ipad and command.seat not in context.seats:
        raise Refusal("bad_request", "seat")
    seat = command.seat if actor.is_ipad else actor.seat
    if seat is None:  # a big screen has no plates
        raise Refusal("not_banko")
    return claims.claim(match, seat, command.goal, context.stamp, context.now)


def _only_host(actor: Actor) -> None:
    if not actor.is_host:
        raise Refusal("not_host")
