"""An upgrade that is done by copying folders can leave some of them from the old release."""

from importlib.util import find_spec
from pathlib import Path

from schimmel import __version__
from schimmel.runtime.errors import OperatorError

_OTHER_PACKAGES = ("schimmel_cogs", "schimmel_data")


def require_one() -> None:
    """Raise `OperatorError` unless all three packages are of this release. It imports none."""
    for package in _OTHER_PACKAGES:
        spec = find_spec(package)
        first_file = None if spec is None else spec.origin
        text = "" if first_file is None else Path(first_file).read_text("utf-8")
        if f'__version__ = "{__version__}"' not in text:
            raise OperatorError(
                f"The folder {package} is not from Schimmel {__version__}. "
                "Replace it with the one from this release, and leave the database where it is."
            )
