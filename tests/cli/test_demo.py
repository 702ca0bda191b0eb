import subprocess
import sys
from pathlib import Path

import pytest


def run(*words, typed=b""):
    done = subprocess.run(
        [sys.executable, "-m", "schimmel", *words], input=typed, capture_output=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert list(Path.cwd().iterdir()) == []
    return done.stdout.decode()


def test_a_seed_plays_the_same_game_to_a_winner():
    played = run("demo", "--auto", "--seed", "1")
    assert "wins with" in played
    assert run("demo", "--auto", "--seed", "1") == played


def test_with_no_token_and_no_input_it_says_so_and_plays_to_the_end():
    played = run()
    assert played.startswith("No DISCORD_TOKEN is set")
    assert "🏆" in played


def test_piped_lines_bid_pass_and_run_commands():
    lines = b"12.5\r\n999\n12\n/odds\n/nonsense\n/bid x\n\xff\n/roll\n" + b"pass\n" * 5 + b"/roll\n"
    played = run("demo", "--seed", "1", typed=lines)
    for answer in (
        *("Bid whole coins", "50 at most", "Visitor bids 12", "odds at this table"),
        *("That did not work", "come after the auction", "Visitor throws", "Thank you"),
    ):
        assert answer in played


@pytest.mark.parametrize(("language", "won"), [("en", "wins Schimmel"), ("de", "gewinnt")])
def test_a_tournament_plays_to_its_podium(language, won):
    played = run("demo", "--event", "--auto", "--seed", "1", "--language", language)
    assert won in played[played.rindex("🏆 @") :]


def test_quit_ends_it_at_once():
    played = run("demo", "--seed", "1", typed=b"Quit\n")
    assert ("Thank you" in played, "🏆" in played) == (True, False)
