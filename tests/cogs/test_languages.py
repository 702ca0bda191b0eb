import re
from datetime import UTC, datetime
from importlib.resources import files
from types import SimpleNamespace

import discord
import pytest

from schimmel.game.actions import Bid
from schimmel.text import bids, catalogue, times
from schimmel.text.catalogue import language_of, languages_read, words_for
from tests.rigs.club import note, text
from tests.rigs.tournament import event_of

TUESDAY = datetime(2027, 7, 6, 15, tzinfo=UTC).timestamp()


@pytest.fixture
def client_language(monkeypatch):
    """Set its `locale`. SimCord's clients are all in English."""
    chosen = SimpleNamespace(locale="en-GB")
    read = discord.Interaction._from_data
    monkeypatch.setattr(
        discord.Interaction, "_from_data", lambda self, data: read(self, data | vars(chosen))
    )
    return chosen


def bid_in(language, typed):
    move = bids.read_move(typed, "1", 0, (), words_for(language))
    return move.amount if isinstance(move, Bid) else move


def time_in(language, typed):
    try:
        when = times.read_time(typed, times.Asker(UTC, TUESDAY, languages_read(language)))
    except times.BadTime as bad:
        return bad.reason
    return f"{datetime.fromtimestamp(when, UTC):%m-%d %H:%M}"


async def test_a_private_answer_is_in_the_callers_language_and_a_public_one_in_the_servers(
    club, client_language
):
    await club.slash(club.owner, "settings", language="he")
    dutch = club.players[0]
    assert re.search("[א-ת]", note(await club.slash(dutch, "balance")))
    client_language.locale = "nl"
    assert "portemonnee" in note(await club.slash(dutch, "balance"))
    assert "Taal: עברית" in note(await club.slash(club.owner, "settings"))
    for command in ("schimmel", "leaderboard", "party"):
        answer = await club.slash(dutch, command)
        assert re.search("[א-ת]", text(answer))
        assert not re.search("munten|portemonnee|Feestje", text(answer))


async def test_the_rules_and_the_help_are_switched_with_a_tap(club):
    first = club.players[0]
    await club.slash(first, "rules")
    assert "Zo speel je" in note(await club.press(first, "Nederlands"))
    assert "/settings language" not in note(await club.slash(first, "help"))
    assert "/settings language:he" in note(await club.press(first, "עברית"))


async def test_a_dutch_server_plays_in_dutch_on_new_years_eve(club):
    first, second, third = club.players
    await club.slash(club.owner, "settings", language="nl", timezone="Nederland")
    await club.slash(club.owner, "event holiday", preset="new_year", time="half negen")
    assert event_of(club).plan.name == "Oud en nieuw"
    await club.auction()
    await club.say(first, "ik bied twaalf")
    for other in (second, third):
        await club.say(other, "pas")
    assert "Verkocht aan first voor 12" in club.board()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("vanavond om 8", "07-06 20:00"),
        ("8 uur", "07-06 20:00"),
        ("over 2 uur", "07-06 17:00"),
        ("morgen half acht", "07-07 19:30"),
        ("overmorgen 20:00 uur", "07-08 20:00"),
        ("vrijdag kwart over 8", "07-09 20:15"),
        ("31 december om middernacht", "01-01 00:00"),
        ("Mar 5 8pm", "03-05 20:00"),
    ],
)
def test_dutch_times(typed, meant):
    assert time_in("nl", typed) == meant


def test_dutch_words_count_only_where_dutch_is_spoken():
    assert [bid_in(language, "twee") for language in ("nl", "en", "de")] == [2, None, None]
    assert [bid_in("nl", typed) for typed in ("twelve", "zwölf", "elf")] == [12, 12, 11]
    assert time_in("en", "vrijdag 20:00") == times.Misread.TIME_UNREADABLE


@pytest.fixture
def brazilian(monkeypatch, tmp_path):
    """One file: English, but for a number."""
    english = (files("schimmel_data") / "languages" / "en.ftl").read_text("utf-8")
    path = tmp_path / "pt-BR.ftl"
    path.write_text(english.replace("eleven", "once"), "utf-8")
    monkeypatch.setitem(catalogue._CATALOGUES, "pt-BR", path)
    monkeypatch.setattr(catalogue, "LANGUAGES", (*catalogue.LANGUAGES, "pt-BR"))


@pytest.mark.usefixtures("brazilian")
def test_a_catalogue_for_a_region_works_and_changes_nothing_elsewhere():
    assert [language_of(locale) for locale in ("pt-BR", "pt", "nl")] == ["pt-BR", "pt-BR", "nl"]
    assert [bid_in(language, "once!") for language in ("pt-BR", "en")] == [11, None]
    assert time_in("pt-BR", "24 dezembro 20:00") == "12-24 20:00"
    assert time_in("pt-BR", "8pm Alemanha") == "07-06 18:00"


def test_a_region_gets_its_own_catalogue_before_that_of_its_language(monkeypatch):
    monkeypatch.setattr(catalogue, "LANGUAGES", (*catalogue.LANGUAGES, "es", "es-419"))
    assert [language_of(locale) for locale in ("es-419", "es-ES")] == ["es-419", "es"]
