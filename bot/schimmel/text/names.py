"""Names that a reader can tell apart."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from schimmel.text.markup import tidy

_FILLERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")  # letters and signs that draw nothing


def visible(name: str) -> str:
    """What shows of a name, so that two which look alike compare as equal."""
    letters = unicodedata.normalize("NFKC", _FILLERS.sub("", name)).casefold()
    return "".join(one for one in letters if unicodedata.category(one)[0] not in "CMZ")


def distinct(names: Iterable[str], numbered: Callable[[int], str]) -> list[str]:
    """A name that shows as nothing becomes `numbered`, and a repeated one gets a number."""
    found, taken = [], set[str]()
    for place, given in enumerate(names, 1):
        name = base = tidy(given) if visible(given) else numbered(place)
        copy = 1
        while visible(name) in taken:
            copy += 1
            name = f"{base} ({copy})"
        taken.add(visible(name))
        found.append(name)
    return found
