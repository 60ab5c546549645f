"""Room codes. They have no vowels, so that few spell anything."""

import hashlib
import unicodedata
from collections.abc import Iterator
from itertools import count

from farvekaos.protocol.errors import Refusal

ALPHABET = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 5

# Spaces, dashes, and the invisible characters that come along when a code is pasted.
_SEPARATORS = {"Zs", "Zl", "Zp", "Pd", "Cc", "Cf"}

# What reads as swearing, a slur or a hate group with its vowels gone, in English or in Danish.
_RUDE = """
    BDSM BTCH CCK CNT DCK DMN FCK FGT FKK FKN FSS HTLR JZZ KKK KMS KNP KNT KSS LDR LRT MLF NGG NGR
    NSDP NZS PKK PRKR PRN PSS RTRD RVHL SHT SLT SPSS STF SXX TTS TWT WHR WNK WTF XXX
""".split()  # noqa: SIM905


def read_code(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).upper()
    code = "".join(char for char in plain if unicodedata.category(char) not in _SEPARATORS)
    if len(code) != CODE_LENGTH or not set(code) <= set(ALPHABET):
        raise Refusal("room_not_found")
    return code


def codes_for(secret: str, command_id: str) -> Iterator[str]:
    """The same `create` always tries the same codes, so a resent one finds its room."""
    codes = (_derive(secret, command_id, attempt) for attempt in count())
    return (code for code in codes if not any(word in code for word in _RUDE))


def _derive(secret: str, command_id: str, attempt: int) -> str:
    digest = hashlib.sha256(f"{attempt}:{len(secret)}:{secret}{command_id}".encode()).digest()
    number, base = int.from_bytes(digest), len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(CODE_LENGTH))
