"""Small pieces of Discord's markup, and Unicode's invisible marks."""

import re
from collections.abc import Iterable

ZERO_WIDTH_SPACE = "\u200b"
RIGHT_TO_LEFT_MARK = "\u200f"
# Text between an isolate and its end has a direction of its own, and leaves its neighbours' alone.
LEFT_TO_RIGHT_ISOLATE = "\u2066"
RIGHT_TO_LEFT_ISOLATE = "\u2067"
_OWN_DIRECTION_ISOLATE = "\u2068"
END_ISOLATE = "\u2069"

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
_DROPPED_BY_DISCORD = re.compile("[\ufe0f\u200d]")  # parts of emoji, at least in names
_MARKUP = re.compile(r"[\\*_~`|\[\]<>#:]")
_CUSTOM_EMOJI = re.compile(r"(?P<emoji><a?:\w{2,32}:\d{1,20}>)\s*(?P<name>\S.*)", re.ASCII)
_LINK = r"https?://[^\s<>\[\]`|]*[^\s<>\[\]`|.,;:!?)\"']"
_WORKS_AS_WRITTEN = re.compile(
    rf"(<(?:#|@[!&]?|a?:\w{{2,32}}:)\d{{1,20}}>|<t:\d{{1,12}}(?::[a-zA-Z])?>|<{_LINK}>|{_LINK})"
)
_EMOJI = r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\p{Block=Dingbats}]"
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def tidy(text: str) -> str:
    """Drop line breaks, other control characters, and marks that turn round the text nearby."""
    return _CONTROLS.sub("", text)


def as_kept(text: str) -> str:
    """Return what Discord is sure to keep of a text. Compare in this form what has been there."""
    return _DROPPED_BY_DISCORD.sub("", text).strip()


def plain(text: str) -> str:
    """Make someone's own words safe to send: no markup, link or mention, and no reordering."""
    return isolated(_escaped(tidy(text)))


def as_written(text: str) -> str:
    """Do the same, but let channels, people, roles, times, emoji and bare links work.

    Whether a mention pings is for the message to say. A link cannot hide its address.
    """
    pieces = _WORKS_AS_WRITTEN.split(tidy(text))
    for index, piece in enumerate(pieces):
        if index % 2 == 0:
            pieces[index] = _escaped(piece)
        elif not piece.startswith("<"):
            pieces[index] = f"<{piece}>"  # which ends the link there, and spares its preview
    return isolated("".join(pieces))


def _escaped(text: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", text)  # a backslash before each
    text = text.replace("@", f"@{ZERO_WIDTH_SPACE}")
    return text.replace("/", f"{ZERO_WIDTH_SPACE}/")


def starts_with_emoji(text: str) -> bool:
    is_a_keycap = text[1:2] == "\ufe0f"
    return is_a_keycap or without_emoji(text[:1]) != text[:1]


def without_emoji(text: str) -> str:
    """Put a space in the place of each emoji. A keycap's digit is none."""
    if text.isascii():
        return text
    import regex  # here, so that a bot which never needs it is spared its memory

    return str(regex.sub(_EMOJI, " ", text))  # type: ignore[no-untyped-call]


def split_off_custom_emoji(name: str) -> tuple[str | None, str]:
    """Part a server's own emoji from the name that follows it."""
    found = _CUSTOM_EMOJI.fullmatch(name)
    return (None, name) if found is None else (found["emoji"], found["name"])


def isolated(text: str) -> str:
    """Let the text run in its own direction, whatever that of the line around it."""
    return f"{_OWN_DIRECTION_ISOLATE}{text}{END_ISOLATE}"


def small_print(line: str) -> str:
    return f"-# {line}"


def dotted(parts: Iterable[str]) -> str:
    """Join the parts that are not empty, with a dot between them."""
    return " · ".join(filter(None, parts))


def at_most(count: int, lines: list[str]) -> list[str]:
    """Return the first lines, and an ellipsis in the place of any others."""
    return lines if len(lines) <= count else [*lines[:count], "…"]


def moment(time: float, style: str = "R") -> str:
    """Write a Unix time that each reader sees in their own zone and language.

    Style `R` counts down, `f` is the date and time, and `F` adds the weekday.
    """
    return f"<t:{round(time)}:{style}>"


def place(number: int) -> str:
    """Write a place in a ranking: a medal for the first three, and a number for the rest."""
    return _MEDALS.get(number, f"`{number}`")


def mentions(users: Iterable[str]) -> str:
    return " ".join(f"<@{user}>" for user in users)
