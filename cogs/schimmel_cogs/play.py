"""Opening a table, sitting at it, throwing and leaving."""

from dataclasses import dataclass

import discord
from discord import Interaction, app_commands

from schimmel.delivery.answers import reply
from schimmel.events.calendar import Calendar
from schimmel.game.actions import AddComputer, Cancel, Join, Leave, Roll, Start
from schimmel.game.options import Options, PartialOptions, choose
from schimmel.game.refusal import Refusal, Why
from schimmel.game.state import Game, Phase
from schimmel.store import games
from schimmel.store.database import Database
from schimmel.views import clicks, narration
from schimmel.views.panel import Button, Panel
from schimmel.views.theme import Theme
from schimmel_cogs.cog import Declined, button, caller, channel_of, granted, guild_of
from schimmel_cogs.moves import TableCog, says
from schimmel_cogs.options import AuctionName, PaceName, RulesName, Stake


@dataclass(eq=False)
class Play(TableCog):
    database: Database
    calendar: Calendar

    @app_commands.command()
    async def schimmel(
        self,
        interaction: Interaction,
        stake: Stake | None = None,
        rules: RulesName | None = None,
        auction: AuctionName | None = None,
        ante: int | None = None,
        friendly: bool | None = None,
        pace: PaceName | None = None,
    ) -> None:
        if board := self.boards.at(channel_of(interaction)):
            board.bring_into_view()
            await self.note(interaction, "board-moved")
            return
        usual = self.settings.of(guild_of(interaction)).table
        options = granted(
            choose(PartialOptions(stake, rules, auction, ante, friendly, pace), usual)
        )
        await self._open(interaction, options)

    @app_commands.command()
    async def roll(self, interaction: Interaction) -> None:
        await self.move(interaction, Roll(str(interaction.user.id)), caption=narration.roll_answer)

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        in_lobby = self.table(interaction).game.phase is Phase.LOBBY
        caption = says(interaction, "said-left-lobby" if in_lobby else "said-left")
        await self.move(interaction, Leave(str(interaction.user.id)), caption=caption)

    @app_commands.command()
    async def cancel(self, interaction: Interaction) -> None:
        def caption(game: Game, theme: Theme) -> str:
            key = "said-cancelled" if game.over else "said-wants-cancel"
            return says(interaction, key)(game, theme)

        action = Cancel(str(interaction.user.id), interaction.permissions.manage_messages)
        await self.move(interaction, action, caption=caption)

    @button
    async def join_clicked(self, interaction: Interaction, click: clicks.Join) -> None:
        who = caller(interaction)
        await self.move(interaction, Join(who.user, who.name), click.game)

    @button
    async def start_clicked(self, interaction: Interaction, click: clicks.Start) -> None:
        await self.move(interaction, Start(str(interaction.user.id)), click.game)

    @button
    async def computer_clicked(self, interaction: Interaction, click: clicks.AddComputer) -> None:
        await self.move(interaction, AddComputer(str(interaction.user.id), click.seats), click.game)

    @button
    async def leave_clicked(self, interaction: Interaction, click: clicks.Leave) -> None:
        if self.table(interaction, click.game).game.phase is not Phase.LOBBY:
            raise Declined("refusal-stale")
        await self.move(interaction, Leave(str(interaction.user.id)), click.game)

    @button
    async def roll_clicked(self, interaction: Interaction, click: clicks.Roll) -> None:
        await self.move(interaction, Roll(str(interaction.user.id), click.throws), click.game)

    @button
    async def again_clicked(self, interaction: Interaction, click: clicks.PlayAgain) -> None:
        stored = await self.database.read(games.get, guild_of(interaction), click.game)
        if stored is None:
            raise Declined("refusal-stale")
        await self._open(interaction, stored.game.options)

    @button
    async def friendly_clicked(self, interaction: Interaction, click: clicks.OpenFriendly) -> None:
        given = PartialOptions(
            click.stake, click.rules, click.auction, click.ante, True, click.pace
        )
        await self._open(interaction, granted(choose(given, PartialOptions())))

    async def _open(self, interaction: Interaction, options: Options) -> None:
        channel, host = channel_of(interaction), caller(interaction)
        in_thread = isinstance(interaction.channel, discord.Thread)
        self.require_allowed_channel(interaction)
        self.require_bot(
            interaction,
            "view_channel",
            "send_messages_in_threads" if in_thread else "send_messages",
        )
        if any(channel in one.event.threads for one in self.calendar.upcoming(host.guild)):
            raise Declined("thread-reserved")
        result = await self.hall.open(channel, host, options)
        if isinstance(result, Refusal) and result.why is Why.SHORT:
            await self._offer_friendly(interaction, options, result)
        else:
            await self.boards.answer(granted(result).table, interaction, below=True)

    async def _offer_friendly(self, interaction: Interaction, o: Options, short: Refusal) -> None:
        words = self.words(interaction)
        offer = Button(
            words("button-friendly"),
            clicks.OpenFriendly(o.stake, o.rules, o.auction, o.ante, o.pace),
        )
        text = words.lines(words("refusal-short", **short.details), words("offer-friendly"))
        await reply(interaction, Panel((text,), (offer,)))
