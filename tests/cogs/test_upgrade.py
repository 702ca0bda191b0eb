"""The first release's database, with the boards that it had posted, taken over in mid-play."""

import json
import shutil
from unittest.mock import patch

import pytest

from schimmel.cli.demo.room import components
from schimmel.events.event import Stage
from schimmel.game.state import Phase
from tests.rigs.club import note, open_club
from tests.rigs.sample import SAMPLES
from tests.rigs.tournament import event_of, play_round

THEN = json.loads((SAMPLES / "in-play-1.json").read_text())


@pytest.fixture
async def club(tmp_path):
    async with open_club(tmp_path / "test.db", seed=2) as club:  # so that no secret comes twice
        yield club


async def rebuild(club):
    """The same server, people, channels and boards. Return a way to press the old buttons."""
    backend, places = club.env.backend, {}

    def numbered(id):
        return patch.object(backend, "snowflake", lambda: id)

    await club.env.advance_time(1000)
    await club.bot.clock.advance(1000)
    backend.guilds.clear()
    owner = club.env.create_user("owner")
    with patch.object(backend, "reserve_id", lambda id: id):
        club.guild = club.env.create_guild("Then", id=THEN["guild"], owner=owner)
    club.players = []
    for id in THEN["players"]:
        with numbered(id):
            club.players += club.members(f"player {id}")
    for name, old in THEN["channels"].items():
        with numbered(old["id"]):
            if name == "Table 1":
                backend.create_thread(places["games"].id, name, club.bot.user.id, broadcast=False)
                (places[name],) = places["games"].threads
            else:
                places[name] = club.guild.create_text_channel(name)
    club.channel = places["games"]

    def post(old):
        return backend.create_message(
            old["id"], club.bot.user.id, components=old["components"], flags=1 << 15
        )

    for old in THEN["channels"].values():
        with numbered(old["board"]):
            post(old)

    async def press(member, name, label):
        """As on a phone that still shows the old board."""
        old = THEN["channels"][name]
        (id,) = [p["custom_id"] for p in components(old["components"]) if p.get("label") == label]
        shown = post(old)
        result = await member.click(places[name].history()[-1], custom_id=id)
        backend.messages[old["id"]].pop(shown.id, None)
        await club.wait()
        return result

    await club.wait()
    path = club.bot.database.path
    await club.restart(meanwhile=lambda: shutil.copy(SAMPLES / "in-play-1.db", path))
    return places, press


async def test_a_lobby_an_auction_throws_and_an_event_go_on_by_the_old_buttons(club):
    places, press = await rebuild(club)
    first, second, third = club.players
    assert [len(club.boards(place)) for place in places.values()] == [1] * 6

    await press(second, "lobby", "Join")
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
