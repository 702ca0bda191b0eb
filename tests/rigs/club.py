"""A simulated server for tests: the real cogs over SimCord, with a real SQLite file."""

import re
from contextlib import asynccontextmanager
from random import Random

import discord
import simcord
from simcord.backend.models import Overwrite

from schimmel.cli.demo.room import SIMCORD_EPOCH, Room, components, simulated_bot
from schimmel.game.state import Phase
from schimmel.store import audit, schema
from schimmel.upkeep.export import export
from tests.rigs import recount
from tests.rigs.unsynced import UnsyncedDatabase

_LIGHT = {"art": False, "translates_commands": False}  # unless a test asks for them


def raw_text(message):
    parts = components(message.components)
    return "\n".join([message.content, *(p["content"] for p in parts if "content" in p)]).strip()


def text(thing):
    """What a person reads in a message, or in the answer to a command."""
    if isinstance(thing, simcord.InteractionResult):
        thing = (thing.followups or [thing.response])[-1]
    unlinked = re.sub(r"<(/[\w ]+):\d+>", r"\1", raw_text(thing))
    return re.sub(r"\*\*|[\u200e\u200f\u2066-\u2069]", "", unlinked)


def note(result):
    """The text of an answer that must be private."""
    assert (result.followups or [result.response])[-1].ephemeral
    return text(result)


async def erase(club, member):
    await club.slash(member, "privacy")
    await club.press(member, "Delete my data")
    return note(await club.press(member, "Yes, delete it all"))


class Club(Room):
    def __init__(self, env, bot, make_bot, locale):
        owner = env.create_user("owner")
        guild = env.create_guild("Club", owner=owner, preferred_locale=locale)
        super().__init__(env, bot, guild, guild.create_text_channel("games"))
        self.owner = guild.add_member(owner)
        self.players = self.members("first", "second", "third")
        self.recount = recount.disagreements
        self._make_bot = make_bot

    def members(self, *names, **options):
        return [self.guild.add_member(self.env.create_user(name), **options) for name in names]

    def deny(self, **permissions):
        """Take these from the bot, in the games channel."""
        overwrite = Overwrite(self.bot.user.id, 1, 0, discord.Permissions(**permissions).value)
        self.env.backend.set_overwrite(self.channel.id, overwrite)

    def deny_in_server(self, **permissions):
        """Take these from every role."""
        backend = self.env.backend
        taken = discord.Permissions(**permissions, administrator=True).value
        for role in backend.guilds[self.guild.id].roles.values():
            backend.edit_role(self.guild.id, role.id, {"permissions": role.permissions & ~taken})

    def allow(self, **permissions):
        """Give these to the bot, in the games channel."""
        overwrite = Overwrite(self.bot.user.id, 1, discord.Permissions(**permissions).value, 0)
        self.env.backend.set_overwrite(self.channel.id, overwrite)

    async def slash(self, member, name, /, channel=None, **options):
        if "channel_option" in options:
            options["channel"] = options.pop("channel_option")
        result = await member.slash(channel or self.channel, name, **options)
        await self.wait()
        return result

    async def say(self, member, words, channel=None, **options):
        message = await member.send(channel or self.channel, words, **options)
        await self.wait()
        return message

    def boards(self, channel=None):
        messages = self.messages(channel or self.channel)
        return [m for m in messages if m.components and not m.content and not m.is_ephemeral]

    def board(self, channel=None):
        return text(self.boards(channel)[-1])

    def chat(self, channel=None):
        """The bot's public messages, boards aside."""
        ours = [m for m in self.public(channel) if m.author_id == self.bot.user.id]
        notices = [m for m in ours if m.content or m.attachments]
        return [m for m in notices if m.type != discord.MessageType.thread_created.value]

    def public(self, channel=None):
        return [m for m in self.messages(channel or self.channel) if not m.is_ephemeral]

    def depth(self, channel=None):
        """How many messages stand below the board."""
        return sum(m.id > self.boards(channel)[-1].id for m in self.public(channel))

    async def chatter(self, lines, channel=None):
        for _ in range(lines):
            await self.say(self.owner, "just chatting", channel)

    async def lobby(self, players=None, channel=None, **options):
        host, *guests = players or self.players
        await self.slash(host, "schimmel", channel, **options)
        for guest in guests:
            await self.press(guest, self.words("button-join"), channel)

    async def auction(self, players=None, channel=None, **options):
        await self.lobby(players, channel, **options)
        await self.press((players or self.players)[0], self.words("button-start"), channel)

    async def sell(self, buyer, price, players=None, channel=None):
        await self.say(buyer, str(price), channel)
        for other in players or self.players:
            if other is not buyer:
                await self.say(other, "pass", channel)
        await self.wait(2)

    async def throws(self, players=None, channel=None, **options):
        players = players or self.players
        await self.auction(players, channel, **options)
        for lot in range(5):
            await self.sell(players[lot % len(players)], 8, players, channel)

    def thrower(self, players=None, channel=None):
        game = self.game(channel)
        return next(p for p in players or self.players if str(p.id) == game.players[game.turn].id)

    async def finish(self, players=None, channel=None):
        while (game := self.game(channel)) and game.phase is Phase.THROWING:
            await self.slash(self.thrower(players, channel), "roll", channel)

    async def play_a_computer(self, host):
        await self.lobby([host])
        await self.press(host, "Add computer")
        await self.press(host, "Start")
        await self.say(host, "1")
        await self.wait(400)

    async def restart(self, downtime=0, meanwhile=lambda: None, **setup):
        """Nothing carries over but the file."""
        database, now = self.bot.database, self.bot.clock.now()
        await self.bot.stop_work()
        await database.__aexit__()
        meanwhile()
        await database.__aenter__()
        await self.env.advance_time(downtime)
        self.bot = self._make_bot(now + downtime, **setup)
        await self.env.restart_bot(self.bot)
        await self.wait()

    @property
    def words(self):
        return self.bot.settings.words(self.guild.id)

    def export(self, full=False):
        with schema.reading(self.bot.database.path) as db:
            assert audit.faults(db) == []
            assert self.recount(db) == []
            document = export(db, None, full)
            return document | {part: list(document[part]) for part in ("wallets", "games")}

    def wallets(self, players=None):
        held = {wallet["user"]: wallet["balance"] for wallet in self.export()["wallets"]}
        return [held.get(str(player.id)) for player in players or self.players]


@asynccontextmanager
async def open_club(path, seed=1, locale="en-US", **setup):
    rng = Random(seed)
    async with UnsyncedDatabase(path) as database:

        def make_bot(now, **changes):
            return simulated_bot(database, now, rng, **(_LIGHT | setup | changes))

        bot = make_bot(SIMCORD_EPOCH)
        # Not simcord.run, which must end in the task that began it. A fixture does not.
        env = simcord.Env(bot, settle_timeout=60)
        await env.start()
        club = Club(env, bot, make_bot, locale)
        try:
            await club.wait()
            yield club
            club.export()
        finally:
            await club.bot.stop_work()
            await env.shutdown()
