"""The demo in this process, with a script at the keyboard."""

import itertools
import secrets
from random import Random
from types import SimpleNamespace

import pytest

from schimmel.cli.demo import play


class ScriptedKeyboard:
    """Gives its lines, among which None is a moment of silence, and then ends the input."""

    def __init__(self, lines, *, is_terminal):
        self.is_terminal = is_terminal
        self._lines = iter(lines)

    async def line(self, timeout_seconds=None):
        if self.is_terminal:
            assert timeout_seconds is not None, "the game must go on while a person is silent"
        for line in self._lines:
            return line
        raise EOFError


@pytest.fixture
def demo(monkeypatch, capsys):
    # Long ticks make for a short test. A person's has room for one line, and takes no real time.
    monkeypatch.setattr(play, "_TICK_SECONDS", 20)
    moments = itertools.count(step=12)
    monkeypatch.setattr(play, "time", SimpleNamespace(perf_counter=lambda: next(moments)))

    def demo(lines=None, *, is_terminal=False, event=False):
        keyboard = ScriptedKeyboard(lines or [], is_terminal=is_terminal)
        monkeypatch.setattr(play, "Keyboard", lambda: keyboard)
        play.demo(auto=lines is None, seed=1, event=event, language="en")
        return capsys.readouterr().out

    return demo


def test_with_no_keyboard_the_game_plays_itself_and_asks_nothing(demo):
    printed = demo()
    assert "Visitor throws" in printed
    assert "Ctrl-D" not in printed
    assert printed.count("│ 🎲") <= 2, "no throw waits for anyone, so few boards show whole"
    assert printed.endswith("Thank you for playing.\n")


def test_piped_lines_are_entered_and_the_game_ends_without_more(demo):
    printed = demo(["/nonsense", "12"])
    assert printed.startswith("This is Schimmel in a simulated Discord channel.")
    assert printed.count("Visitor: /nonsense\nThat did not work") == 1
    assert printed.count("Visitor: 12\n  Visitor bids 12") == 1
    assert "wins with" in printed


def test_a_person_is_offered_another_game_once_the_first_is_over(demo):
    long_silence = [None] * 100
    printed = demo(long_silence, is_terminal=True)
    game, offer = printed.split("Type “Play again” for another game")
    assert "wins with" in game
    assert offer.endswith("Thank you for playing.\n")


def test_a_tournament_shows_the_visitors_tables_and_the_winner(demo, monkeypatch):
    # The event's id decides the seating, and does not come from the demo's seed.
    rng = Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size: rng.randbytes(size).hex())
    printed = demo(event=True)
    assert "Visitor: /event edit third_prize:25" in printed
    assert printed.count("Lot 1 of 5") >= 2
    assert "Visitor throws" in printed
    assert "wins Schimmel" in printed
