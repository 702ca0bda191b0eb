"""Starts the bot where there is no shell: install requirements.txt, then run this file.

Any arguments are those of the `schimmel` command, as in `python start.py doctor`.
"""

import os
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Schimmel needs Python 3.11 or newer. Choose that in your host's settings.")

here = Path(__file__).resolve().parent
os.chdir(here)  # where .env and data/ are
package_folders = [str(here / folder) for folder in ("bot", "cogs", "data")]
sys.path = package_folders + sys.path

try:
    from schimmel.cli.main import main
except ModuleNotFoundError as missing:
    sys.exit(f"{missing.name} is missing. First run: pip install -r requirements.txt")

arguments = sys.argv[1:] or ["run"]
sys.exit(main(arguments))
