"""The bot as a process, started in each way that the manual offers."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent


def sh(line, folder=".", path=os.defpath):
    """Run a line as an operator types it."""
    return subprocess.run(
        ["sh", "-c", line],
        cwd=folder,
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=60,
    )


def remedy(ran):
    return re.search("`(.*?)`", ran.stdout + ran.stderr)[1]


def write_script(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)


def install_the_command():
    """As pip does, into bin/."""
    command = Path("bin/schimmel")
    command.parent.mkdir()
    command.write_text(f"#!{sys.executable}\nfrom schimmel.cli.main import main\nexit(main())\n")
    command.chmod(0o755)


def lay(database, place):
    place.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(database, place)


@pytest.fixture
def checkout(tmp_path):
    """The real scripts, with a .venv that is the tests' own Python and installs nothing."""
    checkout = tmp_path / "my bot"
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    for name in ("start.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, checkout)
    python = f'[ "$1 $2" = "-m pip" ] || exec "{sys.executable}" "$@"'
    write_script(checkout / ".venv/bin/python", python)
    return checkout


def test_the_script_uses_the_checkouts_settings_and_leaves_a_file_where_the_operator_is(
    checkout, empty_database
):
    (checkout / ".env").write_text("SCHIMMEL_DATABASE=kept/games.db")
    lay(empty_database, checkout / "kept/games.db")
    ran = sh("'my bot/scripts/run' backup here.db")
    assert f"Copied {checkout / 'kept/games.db'}" in ran.stdout
    assert sorted(os.listdir()) == ["here.db", "my bot"]  # noqa: PTH208


def test_the_script_says_that_the_token_goes_in_the_checkout(checkout):
    assert f"Put it in .env, in {checkout}," in sh("'my bot/scripts/run' run").stderr


def test_the_script_finds_a_misnamed_file_in_the_checkout(checkout):
    (checkout / ".env.txt").touch()
    assert "rename it to .env" in sh("'my bot/scripts/run' run").stderr


@pytest.mark.parametrize("own", [".env", "data/schimmel.db", "data/backups/a.db"])
def test_a_folder_with_a_bot_of_its_own_keeps_it(checkout, tmp_path, own):
    (checkout / ".env").write_text("SCHIMMEL_DATABASE=kept/games.db")
    Path(own).parent.mkdir(parents=True, exist_ok=True)
    Path(own).touch()
    ran = sh("'my bot/scripts/run' backup --help")
    assert f"Database: {tmp_path / 'data/schimmel.db'}\n" in ran.stdout


def test_a_database_that_is_named_in_the_shell_is_where_the_operator_is(checkout, tmp_path):
    ran = sh("SCHIMMEL_DATABASE=mine.db 'my bot/scripts/run' backup --help")
    assert f"Database: {tmp_path / 'mine.db'}\n" in ran.stdout


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("'./my bot/scripts/run'", os.defpath),
        ("python 'my bot/start.py'", f"{BIN}:{os.defpath}"),
        (f"{BIN}/python 'my bot/start.py'", os.defpath),
        ("python -m schimmel", f"{BIN}:{os.defpath}"),
        ("schimmel", f"bin:{os.defpath}"),
        ("bin/schimmel", os.defpath),
    ],
    ids=["script", "start.py", "another python", "module", "on the PATH", "off the PATH"],
)
def test_the_bot_is_named_as_it_was_started(checkout, typed, path):
    install_the_command()
    usage = sh(f"{typed} restore", path=path).stderr
    assert f"{typed} restore: error" in usage


def test_a_remedy_can_be_pasted_and_names_the_python_that_lacks_the_packages(checkout):
    Path("sitecustomize.py").write_text("import sys; sys.modules['rich'] = None")
    ran = sh("PYTHONPATH=. 'my bot/scripts/run' demo")
    install, run = re.findall("`(.*?)`", ran.stderr)
    assert install == f'{sys.executable} -m pip install rich "simcord<4"'
    assert "DISCORD_TOKEN is not set" in sh(run).stderr


def test_start_py_names_what_to_install_and_asks_for_no_restart(checkout):
    ran = sh(f"{sys.executable} -S 'my bot/start.py'")  # -S leaves out all that is installed
    assert remedy(ran) == f'"{sys.executable}" -m pip install -r "{checkout}/requirements.txt"'
    assert ran.returncode == 78


def test_start_py_asks_for_no_restart_on_an_old_python(checkout):
    Path("sitecustomize.py").write_text("import sys; sys.version_info = (3, 10)")
    ran = sh(f"PYTHONPATH=. {sys.executable} 'my bot/start.py'")
    assert (ran.returncode, "Python 3.11 or newer" in ran.stderr) == (78, True)


def test_a_backup_with_no_streams_succeeds_as_under_pythonw(checkout, empty_database):
    lay(empty_database, checkout / "data/schimmel.db")
    ran = sh(f"{sys.executable} start.py backup copy.db <&- >&- 2>&-", checkout)
    assert ran.returncode == 0
    assert (checkout / "copy.db").exists()


def test_a_refusal_with_no_standard_error_stays_out_of_an_export(checkout):
    ran = sh(f"{sys.executable} start.py export 2>&-", checkout)
    assert (ran.returncode, ran.stdout) == (78, "")


@pytest.mark.parametrize("upgraded", [True, False])
def test_the_venv_is_made_anew_only_if_python_was_upgraded_under_it(checkout, upgraded):
    venv = checkout / ".venv"
    sh("scripts/run --version", checkout)
    shutil.copytree(venv, checkout / "fresh")
    # The system's Python, which makes a .venv that works and has nothing installed yet.
    make = 'rm -r "$4" && cp -a fresh "$4" && rm "$4"/.installed-*'
    write_script(checkout / "system/python3", f'[ "$2" != venv ] || {{ {make}; }}')
    if upgraded:  # It starts, but its packages are in the folder of another version.
        write_script(venv / "bin/python", f'exec "{sys.executable}" -S "$@"')
    ran = sh("scripts/run --version", checkout, path=f"{checkout}/system:{os.defpath}")
    assert ran.stdout.startswith("schimmel ")
    assert ("Installing Schimmel" in ran.stderr) == upgraded


@pytest.mark.parametrize(("is_good", "status"), [(True, 0), (False, 78)])
def test_the_manuals_docker_line_exits_as_restore_does(empty_database, is_good, status):
    manual = (ROOT / "docs/hosting.md").read_text()
    (arguments,) = re.findall("--entrypoint sh schimmel (.*)", manual)
    Path("copy.db").write_bytes(empty_database.read_bytes() if is_good else b"no database")
    install_the_command()
    assert sh(f"sh {arguments}", path=f"bin:{os.defpath}").returncode == status
    assert not Path("in.db").exists()
