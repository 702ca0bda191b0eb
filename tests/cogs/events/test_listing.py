"""What people do to an event's entry in Discord's own event list."""

from datetime import UTC, datetime

from schimmel.events.state.stages import Stage
from tests.rigs.club import note, text
from tests.rigs.onlooker import listings, said
from tests.rigs.tournament import event_of, play_night
from tests.rigs.traffic import requests

HOUR = 3600
DAY = 86400


async def plan(club, start="in 2 days", **options):
    await club.slash(club.owner, "event create", name="Cup", start=start, **options)
    return listings(club)[0]


async def edit_in_discord(club, **changes):
    club.env.backend.edit_scheduled_event(club.guild.id, listings(club)[0].id, changes)
    await club.wait()
    await club.wait()


async def press_interested(club, members, *, on=True):
    for member in members:
        listing = listings(club)[0].id
        club.env.backend.set_scheduled_event_subscription(club.guild.id, listing, member.id, on)
    await club.wait()
    await club.wait(5)


def iso(when):
    return datetime.fromtimestamp(when, UTC).isoformat()


def start_of(listing):
    return datetime.fromisoformat(listing.scheduled_start_time).timestamp()


async def test_the_board_counts_those_interested_and_one_reading_serves_a_burst(club):
    await plan(club)
    await press_interested(club, club.players)
    assert "Signed up: 3" in club.board()
    assert len(requests(club, "GET", "/guilds/*/scheduled-events/*/users", 0)) == 1
    await press_interested(club, club.players[:1], on=False)
    assert "Signed up: 2" in club.board()


async def test_the_event_follows_a_listing_that_is_moved_and_says_so(club):
    await plan(club)
    await press_interested(club, club.players[:1])
    later = event_of(club).start + DAY
    await edit_in_discord(
        club, scheduled_start_time=iso(later), scheduled_end_time=iso(later + HOUR)
    )
    (news,) = said(club, "has changed")
    assert news.ping_user_ids == [club.players[0].id]
    await club.wait(2 * DAY)
    assert (event_of(club).stage, event_of(club).start) == (Stage.SIGN_UP, later)
    assert start_of(listings(club)[0]) == later


async def test_a_listing_that_was_moved_while_the_bot_was_down_is_followed(club):
    listing = await plan(club)
    later = event_of(club).start + HOUR
    await club.restart(meanwhile=lambda: setattr(listing, "scheduled_start_time", iso(later)))
    assert event_of(club).start == later


async def test_the_bots_own_changes_are_not_taken_for_a_persons(club):
    await plan(club)
    for start in ("in 3 days", "in 4 days"):
        await club.slash(club.owner, "event move", start=start)
    await club.slash(club.owner, "event edit", description="Pie")
    assert len(said(club, "has changed")) == 2
    assert event_of(club).plan.listing_text is None


async def test_a_move_that_discord_refused_is_not_taken_back(club):
    await plan(club)
    club.env.inject_error("PATCH", "/guilds/*/scheduled-events/*", status=400, code=50035)
    await club.slash(club.owner, "event move", start="in 3 days")
    await club.restart()
    assert event_of(club).start == club.bot.clock.now() + 3 * DAY


async def test_a_name_and_a_text_that_are_rewritten_there_are_kept(club):
    await plan(club, start="in 1 hour", repeat="weekly", rounds=1)
    await edit_in_discord(club, name="Pie Cup", description="Bring a fork.")
    assert "Pie Cup" in club.board()
    await club.slash(club.owner, "event move", start="in 30 minutes")
    await play_night(club, club.players)
    await club.wait(60)
    (next_weeks,) = listings(club)
    assert (next_weeks.name, next_weeks.description.split("\n")[0]) == ("Pie Cup", "Bring a fork.")
    await club.slash(club.owner, "event edit", description="Bring a spoon.")
    assert "spoon" in listings(club)[0].description


async def test_a_listing_that_is_deleted_leaves_the_event_standing_and_its_people_called(club):
    listing = await plan(club)
    await press_interested(club, club.players)
    club.env.backend.delete_scheduled_event(club.guild.id, listing.id)
    await club.wait()
    await club.wait(DAY)
    assert (len(said(club, "but it stands")), listings(club)) == (1, [])
    await club.wait(DAY - 900)
    (call,) = said(club, "Press Check in")
    assert len(call.ping_user_ids) == 3


async def test_a_listing_that_is_cancelled_counts_as_deleted_and_can_be_made_anew(club):
    await plan(club)
    await edit_in_discord(club, status=4)
    assert said(club, "but it stands")
    await club.slash(club.owner, "event edit", listed=True)
    assert [one.status for one in listings(club)] == [1]


async def test_a_listing_that_ends_by_itself_is_no_news(club):
    await plan(club, start="in 20 minutes")
    await club.wait(20 * 60 - 30)
    await edit_in_discord(club, status=3)
    assert not said(club, "but it stands")


async def test_a_description_is_on_the_board_and_the_listing_and_stays_text(club):
    words = "Win a **pie**, @everyone <@1> in <#2> at https://example.org/a_b. [Here](https://example.com)"
    listing = await plan(club, description=words)
    for shown in (text(club.boards()[-1]), listing.description):
        assert "Win a \\*\\*pie" in shown
        assert "@everyone" not in shown
        assert (
            "<@1> in <#2> at <https://example.org/a_b>. \\[Here\\](<https://example.com>)" in shown
        )
    assert club.boards()[-1].ping_user_ids == []
    (made,) = requests(club, "POST", "/guilds/*/scheduled-events", 0)
    assert made.json["image"].startswith("data:image/png;base64,")
    await club.slash(club.owner, "event edit", description="*" * 500)
    assert len(listings(club)[0].description) <= 1000


async def test_an_emoji_at_the_start_of_a_name_takes_the_trophys_place(club):
    await plan(club)
    for typed, title in [
        ("🥧 Pie Cup", "### 🥧 Pie Cup"),
        ("<:pie:123> Pie Cup", "### <:pie:123> Pie Cup"),
        ("Pie Cup 🥧", "### 🏆 Pie Cup 🥧"),
    ]:
        note(await club.slash(club.owner, "event edit", name=typed))
        assert club.board().splitlines()[0] == title
        assert "<:" not in listings(club)[0].name


async def test_a_listing_that_is_moved_past_the_next_night_is_put_back_and_the_channel_told(club):
    await plan(club, nights=3)
    start = event_of(club).start
    later = start + 2 * DAY
    await edit_in_discord(
        club, scheduled_start_time=iso(later), scheduled_end_time=iso(later + HOUR)
    )
    assert len(said(club, "cannot follow its new time")) == 1
    assert event_of(club).start == start_of(listings(club)[0]) == start
