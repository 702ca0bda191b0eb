"""Parses the command line, and turns a `OperatorError` into one line and an exit status."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from schimmel import __version__
from schimmel.cli import config, data
from schimmel.errors import OperatorError, TemporaryError
from schimmel.text.catalogue import LANGUAGES

# sysexits.h's EX_CONFIG. A supervisor should not restart on it.
_NEEDS_OPERATOR = 78


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0].partition("=")[0] in ("--auto", "--seed", "--event", "--language"):
        words.insert(0, "demo")
    try:
        return _dispatch(_parser().parse_args(words))
    except OperatorError as error:
        print(f"schimmel: {error}", file=sys.stderr)
        return 1 if isinstance(error, TemporaryError) else _NEEDS_OPERATOR
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _dispatch(args: argparse.Namespace) -> int:
    # The Discord side is imported only by the commands that use it.
    if args.command == "demo":
        return _demo(args.auto, args.seed, args.event, args.language)
    if args.command == "doctor":
        from schimmel.cli.doctor import doctor

        return doctor(args.offline, args.channel)
    settings = config.load()
    match args.command:
        case "export":
            return data.export(settings.database, args.guild, args.full)
        case "import":
            return data.import_servers(settings.database, args.file)
        case "backup":
            return data.backup(settings.database, args.where)
        case "restore":
            return data.restore(settings.database, args.file)
        case "verify":
            return data.verify(settings.database, args.what)
        case "forget" if args.user:
            return data.forget_user(settings.database, str(args.user))
        case "forget":
            return data.forget_server(settings.database, args.guild)
        case None if not settings.token and not settings.token_slip:
            print(
                "No DISCORD_TOKEN is set, so this is the demo. `schimmel run` tells how to set one."
            )
            return _demo(auto=False, seed=None, event=False, language="en")
        case _:
            from schimmel.cli.run import run

            return run(settings)


def _demo(auto: bool, seed: int | None, event: bool, language: str) -> int:
    if not (find_spec("simcord") and find_spec("rich")):
        raise OperatorError(
            "The demo needs two more packages: `pip install rich 'simcord<4'`. "
            "For the bot itself, use `schimmel run`."
        )
    from schimmel.cli.demo.play import demo

    return demo(auto, seed, event, language)


def _id(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < int(text) < 2**63):
        raise argparse.ArgumentTypeError("give the number from Discord's Copy ID")
    return int(text)


def _database() -> str:
    try:
        return f"{config.load().database}\nSCHIMMEL_DATABASE names another."
    except OperatorError as error:
        return f"unknown. {error}"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="schimmel",
        description="Bell and Hammer for Discord. With no command: the bot if a token is set, "
        "and else the demo.",
    )
    parser.add_argument("--version", action="version", version=f"schimmel {__version__}")
    commands, database = parser.add_subparsers(dest="command", metavar="command"), _database()

    def add(name: str, help: str, uses: str = database) -> argparse.ArgumentParser:
        does = f"{help[0].upper()}{help[1:]}."
        return commands.add_parser(
            name,
            help=help,
            description=does,
            epilog=f"Database: {uses}".replace("%", "%%"),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    add("run", help="connect to Discord, and run the games")

    demo = add("demo", help="play in the terminal, with no token", uses="a temporary one")
    demo.add_argument("--auto", action="store_true", help="play to the end with no input")
    demo.add_argument("--seed", type=int, help="the same cards and dice each time")
    demo.add_argument("--event", action="store_true", help="a small tournament")
    demo.add_argument("--language", choices=LANGUAGES, default="en")

    doctor = add("doctor", help="check the settings, the database, the token and the permissions")
    depth = doctor.add_mutually_exclusive_group()
    depth.add_argument("--offline", action="store_true", help="leave Discord out")
    depth.add_argument(
        "--channel", type=_id, metavar="ID", help="also try all that a game needs there"
    )

    export = add("export", help="print wallets and games as JSON")
    export.add_argument("--guild", type=_id, metavar="ID", help="one server only")
    export.add_argument("--full", action="store_true", help="all that import needs, secrets too")

    for name, purpose in (
        ("import", "add the servers in a full export"),
        ("restore", "put a copy in the database's place"),
    ):
        add(name, help=purpose).add_argument("file", type=Path, metavar="FILE")

    backup = add("backup", help="take a consistent copy, even while the bot runs")
    backup.add_argument("where", metavar="FILE|FOLDER", help="a folder gets a dated file")

    verify = add("verify", help="recompute finished games from their secrets")
    verify.add_argument("what", nargs="?", metavar="GAME|FILE", help="a game's id, or an export")

    whom = add("forget", help="delete a person's or a server's data").add_mutually_exclusive_group(
        required=True
    )
    whom.add_argument("--user", type=_id, metavar="ID")
    whom.add_argument("--guild", type=_id, metavar="ID")
    return parser
