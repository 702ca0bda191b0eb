import io
import sys
from contextlib import redirect_stdout

import pytest

from schimmel.cli import command_line, data, main
from schimmel.cli.demo import play


@pytest.fixture
def demos(monkeypatch):
    """The options of each demo that was asked for. None is played."""
    asked = []
    monkeypatch.setattr(play, "demo", lambda **options: asked.append(options))
    return asked


def test_an_option_of_the_demo_needs_no_command(schimmel, demos):
    schimmel("--seed=4", "--event")
    assert demos == [{"auto": False, "seed": 4, "event": True, "language": "en"}]


def test_no_command_and_no_token_is_the_demo(schimmel, demos):
    assert schimmel().out.startswith("No DISCORD_TOKEN is set")
    assert len(demos) == 1


def test_no_command_with_a_token_is_the_bot(schimmel, demos, token, gateway):
    schimmel()
    assert len(gateway.setups) == 1
    assert demos == []


@pytest.mark.parametrize("missing", ["simcord", "rich"])
def test_the_demo_names_the_packages_that_it_needs(schimmel, demos, monkeypatch, missing):
    monkeypatch.setitem(sys.modules, missing, None)
    assert "pip install rich" in schimmel("demo").errors


def test_the_words_come_from_the_process_unless_they_are_given(monkeypatch, demos):
    monkeypatch.setattr(sys, "argv", ["schimmel", "--seed", "7"])
    main.main()
    assert demos[0]["seed"] == 7


@pytest.mark.parametrize("text", ["general", "+5", "١٢٣", "0", str(2**63)])
def test_what_is_no_discord_id_is_refused(capsys, text):
    with pytest.raises(SystemExit):
        command_line.parse(["export", "--guild", text])
    assert "Copy ID" in capsys.readouterr().err


def test_help_works_even_with_a_wrong_setting(capsys, monkeypatch):
    monkeypatch.setenv("SCHIMMEL_BACKUPS", "many")
    with pytest.raises(SystemExit):
        command_line.parse(["export", "--help"])
    assert "Database: unknown. SCHIMMEL_BACKUPS must be" in capsys.readouterr().out


def test_output_is_utf_8_whatever_the_console_prefers(monkeypatch):
    monkeypatch.setenv("SCHIMMEL_DATABASE", "קוביות.db")
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    with redirect_stdout(console):
        main.main(["doctor", "--offline"])
    assert "קוביות.db" in console.buffer.getvalue().decode("utf-8")


def test_ctrl_c_ends_a_command_without_a_trace(schimmel, monkeypatch):
    def interrupted(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(data, "export", interrupted)
    result = schimmel("export")
    assert result.status == 130
    assert result.errors == ""
