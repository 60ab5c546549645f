import pytest

from farvekaos.protocol.codes import derive_code, read_code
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
    codes = [derive_code("a-secret", f"id{n}", attempt) for n in range(50) for attempt in (0, 1)]
    assert len(set(codes)) == 100
    assert [read_code(code) for code in codes] == codes
