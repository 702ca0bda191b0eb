"""Earlier releases' databases, with the messages that they had posted, taken over in mid-play."""

import io
import json
import shutil
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from unittest.mock import patch

import pytest

from schimmel.cli.demo.room import SIMCORD_EPOCH, components
from schimmel.events.state.stages import Stage
from schimmel.game.state import Phase
from schimmel.store import schema
from schimmel.store.database import writing
from schimmel.upkeep import health, imports
from tests.rigs import recount
from tests.rigs.club import note, open_club
from tests.rigs.onlooker import listings, play_until, said, tables
from tests.rigs.sample import SAMPLES
from tests.rigs.tournament import event_of, play_round

PANEL_FLAG = 1 << 15
EXTERNAL_LISTING = 3
FIRST_WALLET = 250
DAY_SECONDS = 86400
CHECK_IN_SECONDS = 900


@pytest.fixture
async def club(tmp_path):
    async with open_club(tmp_path / "test.db", seed=2) as club:  # so that no secret comes twice
        club.recount = recount.disagreements_of_any_release
        yield club


def first_server():
    """in-play-1.json, which has only boards, in the shape of in-play-2.json."""
    then = json.loads((SAMPLES / "in-play-1.json").read_text())
    for old in then["channels"].values():
        board = {"id": old["board"], "content": "", "components": old["components"]}
        old["messages"] = [board | {"flags": PANEL_FLAG}]
    then["channels"]["Table 1"] |= {"parent": "games", "title": "Table 1"}
    return then | {"players": {f"player {id}": id for id in then["players"]}, "listings": []}


def second_server():
    return json.loads((SAMPLES / "in-play-2.json").read_text())


def copy_sample(name, path):
    shutil.copy(SAMPLES / name, path)


def import_sample(name, path):
    path.unlink()
    export = io.StringIO((SAMPLES / name).read_text())
    with closing(imports.stage(export)) as staged, writing(path) as db:
        imports.add_servers(db, staged)


async def rebuild(club, then, restore, after_seconds):
    """Set up the same server, people, channels and messages, and start on the old data.

    `restore` puts that data at the path that it is given. Return the channels by their names,
    and a way to press the old buttons.
    """
    backend = club.env.backend
    places = {}

    def numbered(id):
        return patch.object(backend, "snowflake", lambda: id)

    def post(channel, old):
        return backend.create_message(
            channel.id,
            club.bot.user.id,
            old["content"],
            components=old["components"],
            flags=old["flags"],
        )

    async def press(member, name, label, *, on_call=False):
        """Press a button as on a phone that still shows the old board, or the old call."""
        ((old, id),) = [
            (old, part["custom_id"])
            for old in then["channels"][name]["messages"]
            for part in components(old["components"])
            if part.get("label") == label and bool(old["content"]) == on_call
        ]
        shown = post(places[name], old)
        result = await member.click(places[name].history()[-1], custom_id=id)
        backend.messages[places[name].id].pop(shown.id, None)
        await club.wait()
        return result

    await club.env.advance_time(after_seconds)
    await club.bot.clock.advance(after_seconds)
    backend.guilds.clear()
    owner = club.env.create_user("owner")
    with patch.object(backend, "reserve_id", lambda id: id):
        club.guild = club.env.create_guild("Then", id=then["guild"], owner=owner)
    club.owner = club.guild.add_member(owner)
    club.players = []
    for name, id in then["players"].items():
        with numbered(id):
            club.players += club.members(name)
    for name, old in then["channels"].items():
        with numbered(old["id"]):
            if "parent" in old:
                parent = places[old["parent"]]
                backend.create_thread(parent.id, old["title"], club.bot.user.id, broadcast=False)
                (places[name],) = [thread for thread in parent.threads if thread.id == old["id"]]
            else:
                places[name] = club.guild.create_text_channel(name)
        for message in old["messages"]:
            with numbered(message["id"]):
                post(places[name], message)
    for old in then["listings"]:
        fields = {field: value for field, value in old.items() if field != "id"}
        with numbered(old["id"]):
            backend.create_scheduled_event(club.guild.id, entity_type=EXTERNAL_LISTING, **fields)
    club.channel = next(iter(places.values()))

    await club.wait()
    await club.restart(meanwhile=partial(restore, club.bot.database.path))
    return places, press


async def test_a_lobby_an_auction_throws_and_an_event_go_on_by_the_old_buttons(club):
    restore = partial(copy_sample, "in-play-1.db")
    places, press = await rebuild(club, first_server(), restore, after_seconds=1000)
    first, second, third = club.players
    assert [len(club.boards(place)) for place in places.values()] == [1] * 6

    assert "out of date" in note(await press(second, "lobby", "Join"))  # it names no stake
    await club.press(second, "Join", places["lobby"])
    await press(first, "lobby", "Start")
    assert club.game(places["lobby"]).phase is Phase.BIDDING
    await club.sell(second, 9, [first, second], places["lobby"])

    await press(third, "auction", "Bid 12")
    assert "13" in note(await press(second, "auction", "Bid 8"))
    for member in (first, second):
        await press(member, "auction", "Pass")
    assert [sale.price for sale in club.game(places["auction"]).sales] == [12, 12]

    await press(club.thrower(channel=places["throws"]), "throws", "Roll")
    assert len(club.game(places["throws"]).throws) == 2
    await press(third, "ended", "Play again")
    assert club.game(places["ended"]).options.stake == 30

    await press(first, "Table 1", "Bid 1")
    assert club.game(places["Table 1"]).lot.price == 1
    assert f"<#{places['Table 1'].id}>" in note(await press(first, "games", "My place"))
    while not event_of(club).over:
        await play_round(club, club.players)
        await club.wait(30)
    await club.wait(1000)

    outcomes = [record.outcome for record in club.export()["games"]]
    assert sorted(outcomes) == ["cancelled", *["finished"] * 6]
    assert (event_of(club).stage, sum(club.wallets())) == (Stage.FINISHED, 750 + 99)


def games_in(club, channel):
    """The exported games of this channel's threads, oldest first."""
    threads = {str(thread.id) for thread in channel.threads}
    return [game for game in club.export()["games"] if game.channel in threads]


def winner_in(club, channel):
    """The id of whoever the channel's one podium names."""
    (podium,) = said(club, " wins ", channel)
    (winner,) = podium.ping_user_ids
    return str(winner)


def leaders_of(game):
    return [game.players[seat].id for seat in game.winners]


def ranking_by_best_night(nights):
    """A series' standings, worked out again from each night's exported games."""
    best = Counter()
    for games in nights:
        tonight = Counter()
        for game in games:
            tonight.update(dict(zip((one.id for one in game.players), game.purses, strict=True)))
        best |= tonight
    return sorted(best, key=lambda user: (-best[user], user))


@pytest.mark.parametrize(
    "restore",
    [partial(copy_sample, "in-play-2.db"), partial(import_sample, "in-play-2-export.json")],
    ids=["database", "export"],
)
async def test_a_weekly_night_a_series_a_party_and_a_pause_end_by_the_old_buttons(club, restore):
    then = second_server()
    places, press = await rebuild(club, then, restore, after_seconds=40)
    venues = [places[name] for name in ("weekly", "series", "party", "paused")]
    weekly, series, party, paused = venues
    guest = {member.name: member for member in club.players}
    removed = guest["weekly 4"]

    # Each event is as it was left, and nothing is posted, told or listed a second time.
    for name, old in then["channels"].items():
        shown = [message.id for message in club.public(places[name])]
        assert shown == [message["id"] for message in old["messages"]], name
    assert [one.id for one in listings(club)] == [old["id"] for old in then["listings"]]
    assert "Checked in: 2 of 2" in club.board(weekly)
    assert f"✅<#{places['series table 1'].id}>\n🎲" in club.board(series)
    assert "Signed up: 1" in club.board(party)
    assert "Paused" in club.board(paused)

    # The old buttons answer.
    assert "removed you" in note(await press(removed, "weekly", "Check in"))
    assert "already checked in" in note(await press(guest["weekly 1"], "weekly", "Check in"))
    await press(guest["weekly 2"], "weekly", "Withdraw", on_call=True)
    assert "Checked in: 1 of 1" in club.board(weekly)
    for name in ("weekly 2", "weekly 3"):
        await press(guest[name], "weekly", "Check in", on_call=True)
    assert "Checked in: 3 of 3" in club.board(weekly)

    assert "series 6 · 37 points" in note(await press(guest["series 6"], "series", "My place"))
    still_playing = places["series table 2"]
    assert f"<#{still_playing.id}>" in note(await press(guest["series 3"], "series", "My place"))
    await press(guest["series 3"], "series table 2", "+1")
    assert "series 3 bids 4" in club.board(still_playing)

    await press(guest["party 2"], "party", "Join")
    assert "Only the one" in note(await press(guest["party 2"], "party", "Start"))
    await press(guest["party 1"], "party", "Start")
    assert len(tables(club, party)) == 1

    # The pause holds until the organiser ends it.
    play = partial(play_until, club, members=club.players, meanwhile=venues)
    await play("Round 2 of 3", channel=party)
    assert tables(club, paused) == []
    assert "🥇 paused 1" in note(await press(guest["paused 1"], "paused", "My place"))
    await club.slash(club.owner, "event start", paused)
    assert "The last round" in club.board(paused)

    # Three of them end tonight, and the series on its second night.
    for channel in (weekly, party, paused):
        await play(" wins ", channel=channel)
    await play("Night 1 goes to", channel=series)
    first_night = games_in(club, series)
    await club.wait(60)
    await club.restart(downtime=DAY_SECONDS - CHECK_IN_SECONDS)
    for number in range(1, 7):
        await press(guest[f"series {number}"], "series", "Check in", on_call=True)
    await club.slash(club.owner, "event start", series)
    await play(" wins ", channel=series)
    second_night = games_in(club, series)[len(first_night) :]

    played = {name: len(games_in(club, places[name])) for name in ("weekly", "party", "paused")}
    assert played == {"weekly": 2, "party": 3, "paused": 2}
    assert (len(first_night), len(second_night)) == (4, 4)
    assert {game.outcome for game in club.export()["games"]} == {"finished"}
    for channel in (weekly, party, paused):
        assert winner_in(club, channel) == ranking_by_best_night([games_in(club, channel)])[0]
    champion, runner_up, *_ = ranking_by_best_night([first_night, second_night])
    assert winner_in(club, series) == champion
    won = {wallet["user"]: wallet["balance"] - FIRST_WALLET for wallet in club.export()["wallets"]}
    assert won == {
        winner_in(club, weekly): 100,
        winner_in(club, paused): 30,
        champion: 200,
        runner_up: 20,
    }
    assert [len(channel.threads) for channel in venues] == [1, 2, 1, 1]

    # Next week's night has the same hour, prize and guests, and keeps out the one removed.
    next_week = datetime(2026, 1, 8, 0, 10, 20, tzinfo=UTC)
    (listing,) = listings(club)
    assert listing.name == "Night"
    assert datetime.fromisoformat(listing.scheduled_start_time) == next_week
    assert f"Starts <t:{next_week.timestamp():.0f}:F>" in club.board(weekly)
    assert "Signed up: 3" in club.board(weekly)
    assert "🥇 100" in club.board(weekly)
    assert "removed you" in note(await club.press(removed, "Join", weekly))


async def test_an_evening_a_final_and_planned_nights_of_format_4_go_on(club):
    then = json.loads((SAMPLES / "in-play-4.json").read_text())
    seconds = then["now"] - SIMCORD_EPOCH + 10
    places, press = await rebuild(club, then, partial(copy_sample, "in-play-4.db"), seconds)
    guest = {member.name: member for member in club.players}
    for name, old in then["channels"].items():
        shown = [message.id for message in club.public(places[name])]
        assert shown == [message["id"] for message in old["messages"]], name

    await press(guest["evening 3"], "evening", "Join")
    await club.wait(5)
    assert "Lot 1 of 5" in club.board(places["evening"])
    scores = club.game(places["evening"]).evening.scores
    assert {score.name: score.wins for score in scores}["evening 2"] == 1
    assert "holds 0" in note(await club.slash(guest["evening 4"], "balance"))

    await press(guest["planned 2"], "planned", "Join")
    await club.wait(10)
    assert "Signed up: 2" in club.board(places["planned"])
    await play_until(club, "Night 1 goes to", club.players, places["series"])

    wallets = dict(zip(guest, club.wallets(), strict=True))
    assert [wallets[name] for name in ("cup 3", "cup 5", "weekly 2")] == [300, 270, 350]
    assert "Signed up: 2" in club.board(places["weekly"])


def test_what_a_half_done_erasure_has_left_opens_whole():
    """In the sample, two erasures were cut short by 1.0.0. One of the two has played again."""
    with schema.reading_as_latest(SAMPLES / "spoilt-4.db") as db:
        assert health.damage(db) == []
        points = dict(db.execute("SELECT name, points FROM season_scores"))
    assert points == {"stays": 0, "comes back": 1}
