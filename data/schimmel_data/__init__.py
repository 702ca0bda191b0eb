"""Schimmel's languages, art, holidays and migrations. Private: see the `schimmel` package."""

from importlib.resources import files
from importlib.resources.abc import Traversable


def shipped(folder: str, suffix: str) -> dict[str, Traversable]:
    """A folder's files by name, in order, without what an editor may have left beside them."""
    found = {file.name: file for file in (files(__name__) / folder).iterdir()}
    names = (name for name in sorted(found) if name.endswith(suffix) and name[0] != ".")
    return {name.removesuffix(suffix): found[name] for name in names}
