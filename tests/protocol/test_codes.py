from itertools import islice

import pytest

from farvekaos.protocol.codes import codes_for, read_code
from farvekaos.protocol.errors import Refusal


@pytest.mark.parametrize(
    "typed",
    [
        "KRMTS",
        "krmts",
        " KR MTS\n",
        "-k-r-m-t-s-",
        "KR–MTS",
        "KR\u00a0MTS",
        "\ufeffKRMTS\u200b",
        "ＫＲＭＴＳ",
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == "KRMTS"


@pytest.mark.parametrize("typed", ["", "KRMT", "KRMTSS", "KAMTS", "KRMT5", "../KRMTS"])
def test_anything_else_is_no_room(typed):
    with pytest.raises(Refusal, match="room_not_found"):
        read_code(typed)


def test_derived_codes_are_valid_and_spread_out():
    codes = [code for n in range(50) for code in islice(codes_for("a-secret", f"id{n}"), 2)]
    assert len(set(codes)) == 100
    assert [read_code(code) for code in codes] == codes


def test_no_new_code_is_rude_and_an_old_one_that_is_can_still_be_read():
    codes = " ".join(islice(codes_for("a-secret", "id"), 20_000))
    assert [word for word in ("KKK", "FCK", "WTF", "NGR", "SHT", "FSS") if word in codes] == []
    assert read_code("bwtfb") == "BWTFB"
