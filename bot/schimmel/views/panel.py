"""A message with buttons, as a plain value that can be compared with the one on show."""

from dataclasses import dataclass, replace
from enum import IntEnum

from schimmel.views.clicks import Click

# The colours of the stripe at a panel's edge.
GOLD = 0xC9A24B
GREEN = 0x3E7C59
RED = 0xA8402F
BLUE = 0x3B6FD4
GREY = 0x7D7F87


class Style(IntEnum):
    """A button's colour, by Discord's number for it."""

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
class Menu:
    """A list to choose from. Choosing is the same as pressing that button."""

    choices: tuple[Button, ...]
    chosen: Click  # how things stand


@dataclass(frozen=True, slots=True)
class Panel:
    sections: tuple[str, ...]
    buttons: tuple[Button, ...] = ()
    footer: str = ""
    colour: int = GOLD
    menus: tuple[Menu, ...] = ()


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    description: str  # the alt text
    legend: str = ""  # for the text beside a picture: who is behind each mark in it


@dataclass(frozen=True, slots=True)
class Notice:
    """A plain message, which is sent once. Only a picture may be added to it later."""

    text: str
    buttons: tuple[Button, ...] = ()
    mention: tuple[str, ...] = ()  # the users whom it pings
    role: int | None = None  # the role that it pings
    attachments: tuple[Attachment, ...] = ()


def with_picture(notice: Notice, picture: Attachment) -> Notice:
    return replace(notice, text=f"{notice.text}\n{picture.legend}".strip(), attachments=(picture,))
