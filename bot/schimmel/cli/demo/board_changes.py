"""Tells a board's change in a line or two, since a terminal cannot edit what it has printed."""

from typing import Any

from schimmel.text.markup import small_print

# A message's components, in the flat order that `room.components` gives.
Parts = list[dict[str, Any]]

# Places among a board's blocks of text.
_LOT_BLOCK = 0
_THROW_BLOCK = 1

_SMALL_PRINT_MARK = small_print("")


def new_lines(*, before: Parts, after: Parts, viewer_awaited: bool) -> list[str] | None:
    """Return the lines that tell what has changed, or None if the whole board should show.

    It shows whole for a new phase, for a new lot, and when it is the viewer's turn to throw.
    """
    old_texts = texts(before)
    new_texts = texts(after)
    if old_texts == new_texts:
        return []
    verbs = _button_verbs(after)
    if verbs != _button_verbs(before):
        return None
    if "roll" in verbs and not viewer_awaited:
        return _throw_lines(old=old_texts[_THROW_BLOCK], new=new_texts[_THROW_BLOCK])
    if "raise" in verbs:
        return _bid_lines(old=old_texts[_LOT_BLOCK], new=new_texts[_LOT_BLOCK])
    return None


def texts(parts: Parts) -> list[str]:
    return [part["content"] for part in parts if "content" in part]


def _button_verbs(parts: Parts) -> list[str]:
    """Return what each button does, which is the second field of its id."""
    verbs = []
    for part in parts:
        if "custom_id" in part:
            fields = part["custom_id"].split(":")
            verbs.append(fields[1])
    return verbs


def _throw_lines(*, old: str, new: str) -> list[str]:
    """Return the new throws' lines, without the small print that recalls one already told."""
    if old == new:
        return []
    recalled = {small_print(line.removeprefix(_SMALL_PRINT_MARK)) for line in old.splitlines()}
    return [line for line in new.splitlines() if line not in recalled]


def _bid_lines(*, old: str, new: str) -> list[str] | None:
    """Return the lot's new lines, or None if its heading says that it is another lot."""
    old_lines = old.splitlines()
    lines = new.splitlines()
    if old_lines[0] != lines[0]:
        return None
    # The last line is the auctioneer's. It is worth telling only when nothing else has changed,
    # as when it calls "going once" or "twice".
    if lines[:-1] != old_lines[:-1]:
        lines = lines[:-1]
    return [line for line in lines if line not in old_lines]
