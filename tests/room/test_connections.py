REPLACED = {"type": "error", "ack": None, "code": "replaced"}


def test_seat_cards_and_score_wait_for_a_phone_that_dropped(memory):
    tv, freja, _ = memory.playing("red-7 | wild blue-1 | 3", scores=[40, 0])
    freja.close()
    assert (tv.seats("connected"), tv.state["events"]) == (
        [False, True],
        [{"type": "away", "seat": 0}],
    )
    again = memory.same_device(freja)
    again.ok("resume")
    assert (again.hand, again.seats("score")) == (["wild", "blue-1"], [40, 0])
    assert (tv.seats("connected"), tv.state["events"]) == (
        [True, True],
        [{"type": "back", "seat": 0}],
    )


def test_the_host_role_moves_on_and_comes_back(memory):
    tv, (freja, soren) = memory.family(2)
    assert soren.refused("start") == "not_host"
    freja.close()
    assert soren.ok("configure", settings={"target": 250})["host"] == 1
    soren.close()
    assert tv.state["host"] is None
    assert memory.same_device(freja).ok("resume")["host"] == 0


def test_an_old_connection_that_closes_late_takes_nothing_with_it(memory):
    tv, (freja, _) = memory.family(2)
    reloaded = memory.same_device(freja)
    reloaded.ok("resume")
    assert freja.inbox[-1] == REPLACED
    assert freja.refused("sync") == "not_in_room"
    freja.close()
    tv.ok("start")
    assert (tv.seats("connected"), tv.state["host"], len(reloaded.hand)) == ([True, True], 0, 7)


def test_the_connection_opened_last_counts_whatever_order_they_are_handled_in(memory):
    _, (freja,) = memory.family(1)
    older, newer = memory.same_device(freja), memory.same_device(freja)
    newer.ok("resume")
    assert older.refused("resume") == "replaced"
    assert REPLACED not in newer.inbox
    newer.ok("sync")


def test_a_post_to_a_gone_connection_counts_as_its_disconnect(memory):
    tv, (freja, soren) = memory.family(2)
    freja.vanish()
    tv.ok("start")
    assert (soren.seats("connected"), soren.state["host"]) == ([False, True], 1)


def test_a_connection_is_one_device_at_a_time(memory):
    first, (freja,) = memory.family(1)
    second, _ = memory.family(0)
    freja.ok("join", name="Anden", secret="another-secret-entirely")
    assert first.seats("connected") == [False, True]
    freja.ok("join", name="Freja", room=second.room)
    assert (first.seats("connected"), second.seats("connected")) == ([False, False], [True])


def test_closing_a_connection_that_never_entered_a_room_does_nothing(memory):
    memory.device().close()
    assert (memory.reports[-1].outcome, memory.store.rooms) == ("ok", {})
