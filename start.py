"""Starts the bot where there is no shell: install requirements.txt, then run this file.

Any arguments are those of the `schimmel` command, as in `python start.py doctor`.
"""

import os
import sys
from pathlib import Path

NEEDS_OPERATOR = 78  # so that no supervisor tries again

if sys.version_info < (3, 11):  # noqa: UP036
    print("Schimmel needs Python 3.11 or newer. Choose that on your host.", file=sys.stderr)
    sys.exit(NEEDS_OPERATOR)

here = Path(__file__).resolve().parent
os.chdir(here)  # where .env and data/ are
package_folders = [str(here / folder) for folder in ("bot", "cogs", "data")]
sys.path = package_folders + sys.path

try:
    from schimmel.cli.main import main
except ModuleNotFoundError as missing:
    # Spelt out here, since the bot's own code may be what is missing.
    install = f'"{sys.executable}" -m pip install -r "{here / "requirements.txt"}"'
    print(f"{missing.name} is missing. First run `{install}`.", file=sys.stderr)
    sys.exit(NEEDS_OPERATOR)

arguments = sys.argv[1:] or ["run"]
sys.exit(main(arguments))
