"""Follows an event by what its guests can see. It knows nothing of how an event is stored."""

from schimmel.game.state import Phase
from tests.rigs.club import text

_STEP_SECONDS = 10
_MOST_STEPS = 400


def said(club, words, channel=None):
    """The bot's messages that contain these words, boards aside."""
    return [message for message in club.chat(channel) if words in text(message)]


def listings(club):
    """The server's scheduled events."""
    return list(club.env.backend.guilds[club.guild.id].scheduled_events.values())


def tables(club, channel=None):
    """The channel's threads in which a game is on."""
    return [thread for thread in (channel or club.channel).threads if club.game(thread)]


async def make_first_moves(club, members, channel=None):
    """Have each of these members bid once at their table, so that none counts as absent."""
    by_id = {str(member.id): member for member in members}
    for thread in tables(club, channel):
        for player in club.game(thread).players:
            game = club.game(thread)
            if player.id in by_id and not player.acted and game.phase is Phase.BIDDING:
                await club.say(by_id[player.id], str(game.lot.price + 1), thread)


async def play_until(club, words, members, channel=None, meanwhile=()):
    """Let these members play until a message in the channel has these words.

    They also play at the tables of the channels in `meanwhile`.
    """
    for _ in range(_MOST_STEPS):
        if any(words in text(message) for message in club.public(channel)):
            return
        for place in (channel, *meanwhile):
            await make_first_moves(club, members, place)
        await club.wait(_STEP_SECONDS)
    raise AssertionError(f"{words!r} never showed")
