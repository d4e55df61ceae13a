"""The seats' passwords. They are digits, which need no spelling in any language."""

import hmac
import re
import secrets
from hashlib import sha256

GROUPS, GROUP_LENGTH = 5, 4
"""Twenty digits hold 66 bits."""
FORM = re.compile("-".join([f"[0-9]{{{GROUP_LENGTH}}}"] * GROUPS))


def new_password() -> str:
    """Such as `4821-0937-5512-8846-1290`."""
    numbers = (secrets.randbelow(10**GROUP_LENGTH) for _ in range(GROUPS))
    return "-".join(f"{number:0{GROUP_LENGTH}}" for number in numbers)


def is_right(typed: str, password: str) -> bool:
    """The time that it takes tells nothing of the password. Hyphens and spaces do not count."""
    return hmac.compare_digest(_digest(typed), _digest(password))


def _digest(text: str) -> bytes:
    return sha256(re.sub(r"[-\s]", "", text).encode(errors="replace")).digest()
