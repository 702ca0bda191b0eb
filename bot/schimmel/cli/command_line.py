"""The commands, their options and their help."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from schimmel import __version__
from schimmel.cli import config
from schimmel.runtime import remedies
from schimmel.runtime.errors import OperatorError
from schimmel.text.catalogue import LANGUAGES

_DEMO_OPTIONS = ("--auto", "--seed", "--event", "--language")
_LARGEST_ID = 2**63 - 1  # SQLite's largest integer


def parse(words: Sequence[str]) -> argparse.Namespace:
    """Read the words after `schimmel`. Exits for --help, --version and a mistake.

    An option of the demo's with no command before it means the demo.
    """
    if words and _option_name(words[0]) in _DEMO_OPTIONS:
        words = ["demo", *words]
    return _parser().parse_args(words)


def _option_name(word: str) -> str:
    name, _, _ = word.partition("=")
    return name


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=remedies.program(),
        description="Bell and Hammer for Discord. With no command: the bot if a token is set, "
        "and else the demo.",
    )
    parser.add_argument("--version", action="version", version=f"schimmel {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="command")
    configured_database = _describe_database()

    def add(name: str, help: str, database: str = configured_database) -> argparse.ArgumentParser:
        sentence = f"{help[0].upper()}{help[1:]}."
        # argparse would take a % in the path for a placeholder.
        epilog = f"Database: {database}".replace("%", "%%")
        return commands.add_parser(
            name,
            help=help,
            description=sentence,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    add("run", help="connect to Discord, and run the games")

    demo = add("demo", help="play in the terminal, with no token", database="a temporary one")
    demo.add_argument("--auto", action="store_true", help="play to the end with no input")
    demo.add_argument("--seed", type=int, help="the same cards and dice each time")
    demo.add_argument("--event", action="store_true", help="a small tournament")
    demo.add_argument("--language", choices=LANGUAGES, default="en")

    doctor = add("doctor", help="check the settings, the database, the token and the permissions")
    depth = doctor.add_mutually_exclusive_group()
    depth.add_argument("--offline", action="store_true", help="leave Discord out")
    depth.add_argument(
        "--channel", type=_discord_id, metavar="ID", help="also try all that a game needs there"
    )

    export = add("export", help="print wallets and games as JSON")
    export.add_argument("--guild", type=_discord_id, metavar="ID", help="one server only")
    export.add_argument("--full", action="store_true", help="all that import needs, secrets too")

    import_ = add("import", help="add the servers in a full export")
    import_.add_argument("file", type=Path, metavar="FILE")

    restore = add("restore", help="put a copy in the database's place")
    restore.add_argument("file", type=Path, metavar="FILE")

    backup = add("backup", help="take a consistent copy, even while the bot runs")
    backup.add_argument("where", metavar="FILE|FOLDER", help="a folder gets a dated file")

    verify = add("verify", help="recompute finished games from their secrets")
    verify.add_argument("what", nargs="?", metavar="GAME|FILE", help="a game's id, or an export")

    forget = add("forget", help="delete a person's or a server's data, or unreadable rows")
    whom = forget.add_mutually_exclusive_group(required=True)
    whom.add_argument("--user", type=_discord_id, metavar="ID")
    whom.add_argument("--guild", type=_discord_id, metavar="ID")
    whom.add_argument("--unreadable", action="store_true", help="the rows that doctor cannot read")
    return parser


def _discord_id(text: str) -> int:
    if not text.isascii() or not text.isdigit() or not 1 <= int(text) <= _LARGEST_ID:
        raise argparse.ArgumentTypeError("give the number from Discord's Copy ID")
    return int(text)


def _describe_database() -> str:
    """Say which database the commands would use, or why that is not known."""
    try:
        database = config.load().database
    except OperatorError as error:
        return f"unknown. {error}"
    return f"{database}\nSCHIMMEL_DATABASE names another."
