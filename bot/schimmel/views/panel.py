"""A message with buttons, as a plain value that can be compared with the one on show."""

from dataclasses import dataclass
from enum import IntEnum

from schimmel.views.clicks import Click

GOLD, GREEN, RED, BLUE, GREY = 0xC9A24B, 0x3E7C59, 0xA8402F, 0x3B6FD4, 0x7D7F87


class Style(IntEnum):
    """Numbered as Discord does."""

    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    click: Click
    emoji: str | None = None
    style: Style = Style.GREY
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Panel:
    sections: tuple[str, ...]
    buttons: tuple[Button, ...] = ()
    footer: str = ""
    colour: int = GOLD


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    description: str
    legend: str = ""  # for the text beside a picture: who is behind each mark in it


@dataclass(frozen=True, slots=True)
class Notice:
    """A plain message, which is sent once and never edited."""

    text: str
    buttons: tuple[Button, ...] = ()
    mention: tuple[str, ...] = ()  # the users whom it pings
    role: int | None = None  # and the role
    attachments: tuple[Attachment, ...] = ()


@dataclass(frozen=True, slots=True)
class Ping:
    """People whom a panel mentions. It is posted anew for them, once on each occasion."""

    occasion: int
    users: tuple[str, ...]
