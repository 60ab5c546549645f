"""Room codes. They have no vowels, so that none spells a word."""

import hashlib
import unicodedata

from farvekaos.protocol.errors import Refusal

ALPHABET = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 5

# Spaces, dashes, and the invisible characters that come along when a code is pasted.
_SEPARATORS = {"Zs", "Zl", "Zp", "Pd", "Cc", "Cf"}


def read_code(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).upper()
    code = "".join(char for char in plain if unicodedata.category(char) not in _SEPARATORS)
    if len(code) != CODE_LENGTH or not set(code) <= set(ALPHABET):
        raise Refusal("room_not_found")
    return code


def derive_code(secret: str, command_id: str, attempt: int) -> str:
    """The same `create` always tries the same codes, so a resent one finds its room."""
    digest = hashlib.sha256(f"{attempt}:{len(secret)}:{secret}{command_id}".encode()).digest()
    number, base = int.from_bytes(digest), len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(CODE_LENGTH))
