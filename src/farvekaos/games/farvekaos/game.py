"""Farvekaos as a room sees it."""

from collections.abc import Mapping, Sequence
from typing import get_args

from farvekaos.frozen import replace
from farvekaos.games.common import absence, presses
from farvekaos.games.common.feats import feats
from farvekaos.games.common.illegal import IllegalMove
from farvekaos.games.common.match import Match, finish_round, next_round, with_outcome
from farvekaos.games.common.playing import outcome_of
from farvekaos.games.common.protocol import Setback
from farvekaos.games.common.race import Race, made_final
from farvekaos.games.common.setbacks import with_setback
from farvekaos.games.common.views import with_cards_drawn
from farvekaos.games.farvekaos import protocol, views
from farvekaos.games.farvekaos.rules import scoring
from farvekaos.games.farvekaos.rules.cards import DECK
from farvekaos.games.farvekaos.rules.events import RoundEvent
from farvekaos.protocol.commands import by_action
from farvekaos.protocol.errors import Refusal
from farvekaos.protocol.messages import Phase
from farvekaos.room.game import Actor, Context, Game, Score, Status, Step, View


class Farvekaos(Game[Match]):
    name = "farvekaos"
    most_seats = protocol.TV_SEATS
    most_on_ipad = protocol.IPAD_SEATS
    commands = by_action(get_args(protocol.Move))
    default_settings = protocol.Settings(stacking=False, draw_until_playable=False, target=0)
    settings_type = protocol.Settings
    match_type = Match
    event_types = get_args(RoundEvent)

    def start(self, so_far: Match | None, context: Context) -> Step[Match]:
        return next_round(so_far, context)

    def act(
        self, match: Match, command: protocol.Move, actor: Actor, context: Context
    ) -> Step[Match]:
        if match.result:
            raise Refusal("wrong_phase")
        try:
            return with_outcome(match, outcome_of(match.round, command, actor, context), context)
        except IllegalMove as illegal:
            raise Refusal(illegal.reason) from None

    def withdraw(self, match: Match, seat: int, context: Context) -> Match:
        if seat not in match.round.hands:
            return match
        match = replace(match, round=absence.withdraw(match.round, seat))
        is_cut_short = match.result is None and len(match.round.hands) < 2
        return finish_round(match, context) if is_cut_short else match

    def skip(self, match: Match, by: int | None, context: Context) -> Step[Match]:
        round, seat = match.round, match.round.turn
        if round.race and round.race.holds_up(context.stamp):
            raise Refusal("race_pending")
        match, events = with_outcome(match, absence.skip_turn(round, context.rng), context)
        count = len(match.round.hands[seat]) - len(round.hands[seat])
        setbacks = with_setback(match.setbacks, seat, Setback(what="skipped", by=by, count=count))
        return replace(match, setbacks=setbacks), events

    def end(self, match: Match, context: Context) -> Match:
        return replace(match if match.result else finish_round(match, context), is_over=True)

    def due(self, match: Match, judging_ms: int) -> int | None:
        return presses.verdict_due(match.round, judging_ms)

    def settle(self, match: Match, context: Context) -> Step[Match]:
        return with_outcome(match, presses.catch(match.round, context.rng), context)

    def verdicts(self, before: Match, after: Match) -> Sequence[Race]:
        return made_final(before.round.race, after.round.race)

    def status(self, match: Match) -> Status:
        if match.result is None:
            return Status("playing", match.number, match.round.step, match.round.turn)
        phase: Phase = "game_over" if match.is_over else "round_over"
        return Status(phase, match.number, match.round.step, None)

    def score(self, match: Match, seats: Sequence[int]) -> Score:
        assert match.result is not None
        points = match.scores_of(seats)
        left = {seat: scoring.points_in(hand) for seat, hand in match.result.hands.items()}
        # Going out beats holding a 0, and any hand beats not having been dealt in.
        tiebreak = {seat: left.get(seat, scoring.points_in(DECK)) for seat in seats}
        tiebreak |= {seat: -1 for seat in seats if seat == match.result.winner}
        leaders = scoring.winners(points)
        # A round can be won for no points, and then it alone sets its winner apart.
        earners = [seat for seat in leaders if points[seat] or seat in match.round_winners]
        return Score(
            points, tiebreak, earners or leaders, bool(earners), feats(match.tallies, left, seats)
        )

    def public_view(self, match: Match | None) -> View:
        return views.public(match)

    def seat_view(self, match: Match | None, seat: int, on_ipad: bool) -> View:
        return views.of_seat(match, seat)

    def own_view(self, match: Match | None, seat: int) -> View:
        return views.own(match, seat)

    def own_events(self, match: Match, events: Sequence[object]) -> Mapping[int, Sequence[object]]:
        return with_cards_drawn(match.round.hands, events)
