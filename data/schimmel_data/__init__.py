"""Schimmel's languages, art, holidays and migrations. Private: see the `schimmel` package."""

from importlib.resources import files
from importlib.resources.abc import Traversable

__version__ = "3.0.0"


def shipped(folder: str, suffix: str) -> dict[str, Traversable]:
    """Return a folder's files with this suffix, in order, by their names without it."""
    found = {}
    for file in sorted((files(__name__) / folder).iterdir(), key=lambda file: file.name):
        hidden = file.name.startswith(".")  # an editor may have left it there
        if file.name.endswith(suffix) and not hidden:
            found[file.name.removesuffix(suffix)] = file
    return found
