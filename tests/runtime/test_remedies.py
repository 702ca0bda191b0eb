import shlex
import shutil
import sys
from pathlib import Path, PureWindowsPath

import pytest

from schimmel.runtime import remedies


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(shutil, "which", lambda name: None)


def test_a_path_reaches_the_command_whole():
    file = Path("/Ann's bot/$HOME (copy).db")
    words = shlex.split(remedies.command("restore", file).strip("`"))
    assert words == ["schimmel", "restore", str(file)]


@pytest.mark.parametrize(
    ("file", "spelt"),
    [
        (r"C:\bot\a-1.db", r"C:\bot\a-1.db"),
        (r"C:\my bot\a.db", r'"C:\my bot\a.db"'),
        (r"C:\R&D\a.db", r'"C:\R&D\a.db"'),
    ],
)
def test_a_path_is_quoted_for_cmd_on_windows(windows, file, spelt):
    assert remedies.command("restore", PureWindowsPath(file)) == f"`schimmel restore {spelt}`"


def test_a_remedy_from_pythonw_names_the_python_that_prints(windows, monkeypatch):
    monkeypatch.setattr(sys, "executable", r"C:\Program Files\Python\pythonw.exe")
    monkeypatch.setattr(sys, "argv", ["start.py"])
    assert remedies.command("doctor") == r'`"C:\Program Files\Python\python.exe" start.py doctor`'
