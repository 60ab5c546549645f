from farvekaos.protocol.messages import encode
from tests.support.devices import a_move


def test_only_the_phone_that_drew_is_told_which_cards(home):
    tv, freja, soren = home.playing("red-7 next=blue-2 | blue-1 | 3")
    freja.ok("draw")
    public = {"type": "drew", "seat": 0, "count": 1, "why": "nothing_fits", "by": None}
    assert freja.state["events"] == [{**public, "cards": ["blue-2"]}]
    assert tv.state["events"] == soren.state["events"] == [public]


def test_a_draw_that_gives_nothing_names_nothing(home):
    _, freja, _ = home.playing("red-7 spare=0 | blue-1 | 1")
    assert freja.ok("draw")["events"][0]["cards"] == []


def test_a_player_who_is_dealt_cards_is_told_by_whom(home):
    _, freja, soren = home.playing("red-7 | red-draw2 2 | 3")
    freja.ok("play", card="red-draw2")
    assert soren.state["events"] == [
        {"type": "played", "seat": 0, "card": "red-draw2"},
        {"type": "drew", "seat": 1, "count": 2, "why": "card", "by": 0},
    ]


def test_nothing_is_playable_out_of_turn_and_a_race_does_not_change_it(home):
    _, freja, soren = home.playing("red-7 | red-1 red-2 | red-3 blue-4")
    assert soren.state["you"]["playable"] == []
    freja.ok("play", card="red-1")
    assert (freja.state["you"]["playable"], soren.state["you"]["playable"]) == ([], ["red-3"])


def test_a_state_for_eight_seats_is_under_two_kilobytes(home):
    tv, phones = home.family(8, target=500)
    tv.ok("start")
    sizes = []
    for _ in range(40):
        player = phones[tv.table["turn"]]
        action, fields = a_move(player.state)
        player.ok(action, **fields)
        sizes += [len(encode(phone.state)) for phone in phones]
    assert max(sizes) < 2000
