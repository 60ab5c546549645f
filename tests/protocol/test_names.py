import pytest

from farvekaos.protocol.errors import Refusal
from farvekaos.protocol.names import is_same_name, read_name

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("  Anne \t\n Marie\u00a0", "Anne Marie"),
        ("A\u030age", "Åge"),
        ("\u202eFreja\u202c\u200f\u2066", "Freja"),
        ("\ufeffFre\u200bja\x00\x1b", "Freja"),
        ("e\u200e\u0301", "é"),
        ("a \x07 b", "a b"),
        ("x" * 16, "x" * 16),
        ("🇩🇰" * 16, "🇩🇰" * 16),
        (FAMILY * 5, FAMILY * 5),
        (WALES, WALES),
        ("❤\ufe0f", "❤\ufe0f"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("प्रिया" * 7, "प्रिया" * 7),
        ("<b>&amp;</b>", "<b>&amp;</b>"),
    ],
)
def test_a_name_is_tidied_and_otherwise_kept(typed, stored):
    assert read_name(typed) == stored


@pytest.mark.parametrize(
    "typed",
    ["", "  ", "\u200b", "\u200d", "\u3164", "\u2800", "\u0301", "\ufe0f", "x" * 17, FAMILY * 6],
)
def test_a_name_must_be_visible_and_short(typed):
    with pytest.raises(Refusal, match="bad_name"):
        read_name(typed)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Søren", "SØREN", True),
        ("Åge", "a\u030age", True),
        ("Strauß", "STRAUSS", True),
        ("Ida", "Ｉｄａ", True),
        ("Ida", "I\u200dda", True),
        ("❤", "❤\ufe0f", True),
        ("Åge", "Age", False),
        ("Søren", "Soren", False),
        ("👍🏻", "👍🏿", False),
    ],
)
def test_names_that_differ_only_in_case_or_form_are_the_same(one, other, same):
    assert is_same_name(one, other) is same
