"""`farvekaos.rules` has every name that it was released with. tests/rules plays through them."""

from importlib import import_module

import pytest

NAMES = {
    "absence": "skip_turn withdraw",
    "cards": "Card Colour COLOURS NUMBERS ACTIONS WILDS DECK colour_of face_of penalty_of "
    "points_of",
    "dealing": "HAND_SIZE deal give give_until_one_fits",
    "events": "DrawCause Dealt Played Drew Kept LostTurn Reversed Stacked Reshuffled CalledKaos "
    "PressedFang Caught WentOut RoundEvent",
    "illegal": "Reason IllegalMove",
    "moves": "Lay Draw Keep Move make wait_for_race",
    "presses": "call_kaos press_fang verdict_due catch",
    "race": "HEAD_START_MS RACE_WAIT_MS CATCH_COST Status Fang Race",
    "round": "HouseRules Round Outcome",
    "scoring": "points_in points_held is_game_over winners",
}


@pytest.mark.parametrize("module", NAMES)
def test_a_module_has_its_names(module):
    assert set(NAMES[module].split()) <= set(dir(import_module(f"farvekaos.rules.{module}")))
