"""Small pieces of Discord's markup."""

import re
from collections.abc import Iterable

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
_MARKUP = re.compile(r"[\\*_~`|\[\]<>#:]")


def tidy(text: str) -> str:
    """One line, without marks that could turn round the text next to it."""
    return _CONTROLS.sub("", text)


def plain(text: str) -> str:
    """Someone's own words, made to stay words: no markup, link or mention, and no reordering."""
    text = _MARKUP.sub(r"\\\g<0>", tidy(text)).replace("@", "@\u200b").replace("/", "\u200b/")
    return f"\u2068{text}\u2069"


def moment(time: float, style: str = "R") -> str:
    """Shown in each reader's own zone and language. `R` counts down."""
    return f"<t:{round(time)}:{style}>"


def place(number: int) -> str:
    return {1: "🥇", 2: "🥈", 3: "🥉"}.get(number, f"`{number}`")


def mentions(users: Iterable[str]) -> str:
    return " ".join(f"<@{user}>" for user in users)
