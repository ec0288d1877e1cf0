"""Ids, codes and tokens. A table keeps only the digests of its secrets."""

import base64
import hashlib
import re
import secrets

CODE_LENGTH = 6
# There are no vowels, so no code spells a word, and few letters that sound alike.
_CODE_LETTERS = "BCFGHJKLMQRSTWXZ"


def new_token() -> str:
    # A token is hex, so that it never begins with a dash on a command line.
    return secrets.token_hex(24)


def digest(*parts: str) -> str:
    """Secrets here are long and random, so a fast hash is enough."""
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:32]


def public_id(*source: str) -> str:
    """Derives a 20-character, 100-bit id from `source`. The id does not reveal `source`."""
    raw = bytes.fromhex(digest("id", *source))
    return base64.b32encode(raw).decode()[:20].lower()


def is_public_id(text: str) -> bool:
    return re.fullmatch("[a-z2-7]{20}", text) is not None


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_night_code() -> str:
    """Makes a night's code, which begins with a letter that no table's code has."""
    return "Y" + new_code()[1:]


def tidy_code(text: str) -> str:
    """Converts a typed code to its stored form, ignoring case, spaces and dashes."""
    return "".join(c for c in text if c.isalnum()).upper()
