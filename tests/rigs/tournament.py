"""Takes a club's members through an event."""

from schimmel.events import storage
from schimmel.events.state.stages import Stage
from schimmel.store import schema
from tests.rigs.club import text

HOUR = 3600


def event_of(club):
    with schema.reading(club.bot.database.path) as db:
        return storage.of_server(db, club.guild.id)[-1]


async def everyone(club, label, members):
    for member in members:
        await club.press(member, label)


async def show_up(club, members):
    """Each of these members makes one move at their table."""
    threads = {thread.id: thread for thread in club.channel.threads}
    for table in event_of(club).progress.unscored:
        for price, member in enumerate((m for m in members if str(m.id) in table.players), 2):
            await club.say(member, str(price), threads[table.thread])


async def play_round(club, members):
    await show_up(club, members)
    while event_of(club).stage is Stage.PLAYING:
        await club.wait(20)


async def play_night(club, members):
    """One sitting, from its check-in to its last round."""
    past, event = event_of(club).schedule.past, event_of(club).id
    while (now := event_of(club)).id == event and now.schedule.past == past and not now.over:
        if now.stage is Stage.PLAYING:
            await play_round(club, members)
        elif now.stage is Stage.CHECK_IN and not now.present:
            await everyone(club, "Check in", members)
        else:
            assert now.stage is not Stage.PUT_OFF
            await club.wait(now.progress.deadline - club.bot.clock.now())


def prizes(club):
    with schema.reading(club.bot.database.path) as db:
        return db.execute("SELECT target, amount FROM ledger WHERE key GLOB 'prize:*'").fetchall()


def news(club):
    return [text(message) for message in club.chat() if message.type == 0]


def coming(club):
    return [runner.event for runner in club.bot.live_events.upcoming(club.guild.id)]


async def checked_in(club, members, **options):
    await club.slash(club.owner, "event create", name="Cup", start="in 10 minutes", **options)
    await everyone(club, "Check in", members)
