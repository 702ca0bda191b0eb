"""Names that a reader can tell apart."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from schimmel.text.markup import tidy

_FILLERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")  # letters and signs that draw nothing
_UNSEEN_CATEGORIES = ("C", "M", "Z")  # Unicode's controls, combining marks and spaces


def visible(name: str) -> str:
    """Return what shows of a name, so that two which look alike compare as equal."""
    letters = unicodedata.normalize("NFKC", _FILLERS.sub("", name)).casefold()
    return "".join(letter for letter in letters if _shows(letter))


def distinct(names: Iterable[str], numbered: Callable[[int], str]) -> list[str]:
    """Return the names in order, with none blank and no two alike.

    One that shows as nothing becomes `numbered(position)`, counted from 1. A second Ann becomes
    "Ann (2)".
    """
    distinct_names = []
    taken = set[str]()
    for position, given in enumerate(names, start=1):
        wanted = tidy(given) if visible(given) else numbered(position)
        name = _first_free(wanted, taken)
        taken.add(visible(name))
        distinct_names.append(name)
    return distinct_names


def _first_free(wanted: str, taken: set[str]) -> str:
    name = wanted
    number = 1
    while visible(name) in taken:
        number += 1
        name = f"{wanted} ({number})"
    return name


def _shows(letter: str) -> bool:
    return not unicodedata.category(letter).startswith(_UNSEEN_CATEGORIES)
