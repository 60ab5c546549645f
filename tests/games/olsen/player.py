from farvekaos.games.olsen.rules.cards import DECK, SUITS, rank_of
from tests.games.farvekaos import player as farvekaos

SETTINGS = [{}, {"several": True, "target": 100}]

with_other_secrets = farvekaos.with_other_secrets


def good_move(state, is_host, rng):
    you, table = state["you"], state["table"]
    if not you or you["seat"] != table["turn"]:
        return None
    if not you["playable"]:
        return "draw", {"step": table["step"]}
    card = rng.choice(you["playable"])
    alike = [other for other in you["hand"] if other != card and rank_of(other) == rank_of(card)]
    also = alike if state["settings"]["several"] else []
    choices = {"suit": rng.choice(SUITS), "kaos": rng.random() < 0.5}
    return "play", {"step": table["step"], "card": card, "also": also, **choices}


def any_move(state, rng):
    action, fields = farvekaos.any_move(state, rng)
    if action == "play":
        card, *also = rng.choices(DECK, k=rng.randint(1, 3))
        suit = rng.choice([None, *SUITS])
        fields = {"step": fields["step"], "card": card, "also": also, "suit": suit}
    return action, fields
