"""Runs the chosen command. A fault of its input or its disk becomes one line and a status."""

import argparse
import io
import os
import sqlite3
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from schimmel.cli import command_line, config, data, exit_status, forget, release
from schimmel.runtime import remedies
from schimmel.runtime.errors import OperatorError, TemporaryError
from schimmel.store import ownership
from schimmel.upkeep import fitness

_FAULTS_OF_INPUT_OR_DISK = (OSError, UnicodeError, OverflowError, sqlite3.DatabaseError)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command in `argv`, or else the process's own. Return its exit status."""
    _supply_missing_output()
    _print_in_utf_8()
    if argv is None:
        argv = sys.argv[1:]
    try:
        release.require_one()
        status = _dispatch(command_line.parse(argv))
        sys.stdout.flush()  # now, so that a full disk is met here
        return status
    except OperatorError as error:
        print(f"schimmel: {error}", file=sys.stderr)
        if isinstance(error, TemporaryError):
            return exit_status.FAILED
        return exit_status.NEEDS_OPERATOR
    except KeyboardInterrupt:
        return exit_status.INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return exit_status.FAILED
    except _FAULTS_OF_INPUT_OR_DISK as error:
        print(f"schimmel: {_in_plain_words(error)}", file=sys.stderr)
        _flush_or_discard_output()
        return exit_status.NEEDS_OPERATOR


def _in_plain_words(error: Exception) -> str:
    match error:
        case OSError(filename=None):
            return (
                f"Cannot write or read ({error.strerror or error}). Check the disk and its space."
            )
        case OSError():
            return f"Cannot use {error.filename} ({error.strerror}). Check the path and the disk."
        case UnicodeError():
            return "A file or a setting holds a broken character. Make it anew, as UTF-8."
        case OverflowError():
            return "A number is too large to be an id. Check it."
        case _:
            doctor = remedies.command("doctor")
            return f"The database or its disk has failed ({error}). Run {doctor}."


def _flush_or_discard_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        _discard_output()


def _supply_missing_output() -> None:
    """Let all output go to nowhere under pythonw, which has no streams."""
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115


def _print_in_utf_8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _discard_output() -> None:
    """Send what is left to nowhere, or Python's last flush would meet the closed pipe again."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, sys.stdout.fileno())


def _dispatch(args: argparse.Namespace) -> int:
    # The Discord side is imported only by the commands that use it.
    if args.command == "demo":
        return _demo(auto=args.auto, seed=args.seed, event=args.event, language=args.language)
    if args.command == "doctor":
        from schimmel.cli.doctor import doctor

        return doctor(offline=args.offline, channel_id=args.channel)
    settings = config.load()
    if args.command is None and not settings.token_attempted:
        run = remedies.command("run")
        print(f"No DISCORD_TOKEN is set, so this is the demo. {run} tells how to set one.")
        return _demo(auto=False, seed=None, event=False, language="en")
    if args.command != "restore":  # which mends that
        fitness.require_unmixed(settings.database)
    with ownership.kept(settings.database):
        return _use_the_database(args, settings)


def _use_the_database(args: argparse.Namespace, settings: config.Config) -> int:
    match args.command:
        case "export":
            return data.export(settings.database, guild=args.guild, full=args.full)
        case "import":
            return data.import_servers(settings.database, file=args.file)
        case "backup":
            return data.backup(settings.database, file_or_folder=args.where)
        case "restore":
            return data.restore(settings.database, file=args.file)
        case "verify":
            return data.verify(settings.database, game_or_file=args.what)
        case "forget" if args.user:
            return forget.forget_user(settings.database, str(args.user))
        case "forget" if args.unreadable:
            return forget.forget_unreadable(settings.database)
        case "forget":
            return forget.forget_server(settings.database, args.guild)
        case _:
            from schimmel.cli.run import run

            return run(settings)


def _demo(*, auto: bool, seed: int | None, event: bool, language: str) -> int:
    if not find_spec("simcord") or not find_spec("rich"):
        install = remedies.pip_install("rich", '"simcord<4"')  # cmd knows only double quotes
        raise OperatorError(
            f"The demo needs two more packages: {install}. "
            f"For the bot itself, use {remedies.command('run')}."
        )
    from schimmel.cli.demo.play import demo

    return demo(auto=auto, seed=seed, event=event, language=language)
