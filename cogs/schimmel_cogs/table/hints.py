"""Answers chat that asks for help, or for something that a button does."""

from dataclasses import dataclass

import discord

from schimmel.delivery.client.channel import Channels
from schimmel.delivery.table.bid_feedback import BidFeedback
from schimmel.game.state import Phase
from schimmel.runtime.clock import Clock
from schimmel.store import games
from schimmel.store.database import Database
from schimmel.tables.hall import Hall
from schimmel.text.bids import Wish, read_wish
from schimmel.views import result_board
from schimmel.views.pages import guide
from schimmel.views.panel import Notice
from schimmel.views.refusals import way_in
from schimmel_cogs.shared.cog import Cog
from schimmel_cogs.shared.cooldown import Cooldown
from schimmel_cogs.table.chat import ids_of_bot

_RESULT_SHOWS_SECONDS = 10 * 60  # after that, "again" is about something else


@dataclass(eq=False)
class Hints(Cog):
    """A word in chat takes no stake. It gets the button, which shows what a press takes."""

    hall: Hall
    channels: Channels
    database: Database
    clock: Clock

    def __post_init__(self) -> None:
        self._hints = Cooldown(self.clock, times=2, seconds=60)  # in each channel

    @Cog.listener()
    async def on_short_message(self, message: discord.Message, guild: discord.Guild) -> None:
        wish = read_wish(message.content, ids_of_bot(guild), self.settings.words(guild.id))
        if wish is None:
            return
        hint = await self._hint(wish, message, guild)
        channel = self.channels.to(guild.id, message.channel.id)
        if (
            hint is not None
            and channel.may_post
            and self._hints.try_use(message.channel.id) is None
        ):
            BidFeedback(channel, self.clock).refuse(str(message.author.id), hint)

    async def _hint(
        self, wish: Wish, message: discord.Message, guild: discord.Guild
    ) -> Notice | None:
        theme = self.settings.theme(guild.id)
        words = theme.words
        user = str(message.author.id)
        table = self.hall.at(message.channel.id)
        game = None if table is None else table.game
        if wish is Wish.HELP:
            mentioned = {*message.raw_mentions, *message.raw_role_mentions}
            is_a_command = message.content.startswith("/")  # that Discord did not take for one
            if mentioned.isdisjoint(ids_of_bot(guild)) and not is_a_command:
                return None
            return guide.help_now(game, None, user, theme, words.language)
        if game is not None:
            buttons = way_in(game, user, theme)
            hint = "hint-join" if game.phase is Phase.LOBBY else "hint-deal-in"
            return Notice(words.say(hint), buttons) if buttons else None
        last = await self.database.read(games.last_in, message.channel.id)
        if last is None or self.clock.now() > last.game.moved_at + _RESULT_SHOWS_SECONDS:
            return None
        buttons = result_board.play_again(last.game, words)
        return Notice(words.say("hint-again"), buttons) if buttons else None
