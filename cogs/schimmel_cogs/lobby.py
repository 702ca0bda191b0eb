"""Opening a table, and taking seats at it."""

from dataclasses import dataclass

import discord
from discord import Interaction, app_commands

from schimmel.clock import Clock
from schimmel.delivery.answers import reply
from schimmel.delivery.faults import DISCORD_FAULTS
from schimmel.events.calendar import Calendar
from schimmel.game.actions import AddComputer, ChangeTerms, Join, Leave, RemoveComputer, Start
from schimmel.game.options import Options, PartialOptions, changed, choose
from schimmel.game.refusal import Refusal, Why
from schimmel.game.state import Game, Phase
from schimmel.store import games
from schimmel.store.database import Database
from schimmel.views import clicks
from schimmel.views.panel import Button, Notice
from schimmel_cogs.cog import (
    Declined,
    button,
    caller,
    channel_of,
    enforce_cooldown,
    guild_of,
    unless_refused,
)
from schimmel_cogs.cooldown import Cooldown
from schimmel_cogs.moves import TableCog
from schimmel_cogs.options import AuctionName, PaceName, RulesName, Stake

_MOST_TABLES = 5
_AN_EVENING = 6 * 3600  # after so long a break, Play again starts a new score and calls nobody


@dataclass(eq=False)
class Lobby(TableCog):
    database: Database
    calendar: Calendar
    clock: Clock

    def __post_init__(self) -> None:
        self._openings = Cooldown(self.clock, times=2 * _MOST_TABLES, seconds=60)
        self._summons = Cooldown(self.clock, times=5, seconds=30)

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
        given = PartialOptions(stake, rules, auction, ante, friendly, pace)
        usual = self.settings.of(guild_of(interaction)).table
        board, user = self.boards.at(channel_of(interaction)), str(interaction.user.id)
        if board is None:
            await self._open(interaction, unless_refused(choose(given, usual)))
            return
        enforce_cooldown(self._summons, interaction)
        game = board.table.game
        if game.phase is Phase.LOBBY and game.seat_of(user) == 0 and given != PartialOptions():
            await self.move(
                interaction, ChangeTerms(user, unless_refused(changed(game.options, given)))
            )
        else:
            board.bring_into_view()
            await self.note(interaction, "board-moved")

    @button
    async def join_clicked(self, interaction: Interaction, click: clicks.Join) -> None:
        who, options = caller(interaction), self.table(interaction, click.game).game.options
        if click.stake is not None and options.at_risk > click.stake:
            raise Declined("refusal-stale")
        await self.move(interaction, Join(who.user, who.name), click.game)

    @button
    async def start_clicked(self, interaction: Interaction, click: clicks.Start) -> None:
        await self.move(interaction, Start(str(interaction.user.id)), click.game)

    @button
    async def add_clicked(self, interaction: Interaction, click: clicks.AddComputer) -> None:
        await self.move(interaction, AddComputer(str(interaction.user.id), click.seats), click.game)

    @button
    async def remove_clicked(self, interaction: Interaction, click: clicks.RemoveComputer) -> None:
        action = RemoveComputer(str(interaction.user.id), click.seats)
        await self.move(interaction, action, click.game)

    @button
    async def leave_clicked(self, interaction: Interaction, click: clicks.Leave) -> None:
        if self.table(interaction, click.game).game.phase is not Phase.LOBBY:
            raise Declined("refusal-stale")
        await self.move(interaction, Leave(str(interaction.user.id)), click.game)

    @button
    async def again_clicked(self, interaction: Interaction, click: clicks.PlayAgain) -> None:
        clicked = await self.database.read(games.get, guild_of(interaction), click.game)
        latest = await self.database.read(games.last_in, channel_of(interaction))
        if clicked is None or latest is None:
            raise Declined("refusal-stale")
        options, last = clicked.game.options, latest.game
        goes_on = last.over and last.first_of_evening == clicked.game.first_of_evening
        fresh = self.clock.now() - last.moved_at < _AN_EVENING
        await self._open(interaction, options, last if goes_on and fresh else None, or_join=True)

    @button
    async def friendly_clicked(self, interaction: Interaction, click: clicks.OpenFriendly) -> None:
        options = Options(click.stake, click.rules, click.auction, click.ante, True, click.pace)
        await self._open(interaction, options, or_join=True)

    async def _open(
        self,
        interaction: Interaction,
        options: Options,
        last: Game | None = None,
        or_join: bool = False,
    ) -> None:
        channel, who = channel_of(interaction), caller(interaction)
        if self.hall.at(channel) is None:
            await self._check_place(interaction)
            result = await self.hall.open(channel, who, options, last)
            if isinstance(result, Refusal) and result.why is Why.SHORT:
                await self._offer_friendly(interaction, options, result)
                return
            if not (isinstance(result, Refusal) and result.why is Why.TABLE_TAKEN):
                await self.boards.answer(unless_refused(result).table, interaction)
                return
        # Someone else was first. This press agreed to its own stake, and to no more.
        if not or_join or self.table(interaction).game.options.at_risk > options.at_risk:
            raise Declined("refusal-table_taken")
        await self.move(interaction, Join(who.user, who.name))

    async def _check_place(self, interaction: Interaction) -> None:
        place, who = interaction.channel, caller(interaction)
        thread = place if isinstance(place, discord.Thread) else None
        self.require_allowed(interaction.guild, place)
        sending = "send_messages_in_threads" if thread else "send_messages"
        self.require_bot(interaction, "view_channel", sending)
        if thread and any(thread.id in r.event.threads for r in self.calendar.upcoming(who.guild)):
            raise Declined("thread-reserved")
        tables = self.hall.tables(lambda guild: guild == who.guild)
        if sum(table.game.players[0].id == who.user for table in tables) >= _MOST_TABLES:
            raise Declined("too-many-tables", most=_MOST_TABLES)
        enforce_cooldown(self._openings, interaction)
        # A command comes through from a private thread even when the bot cannot post there.
        if thread and thread.is_private():
            try:
                await thread.join()
            except DISCORD_FAULTS:
                raise Declined("private-thread") from None

    async def _offer_friendly(self, interaction: Interaction, o: Options, short: Refusal) -> None:
        words = self.words(interaction)
        click = clicks.OpenFriendly(o.stake, o.rules, o.auction, o.ante, o.pace)
        text = words.lines(words("refusal-short", **short.details), words("offer-friendly"))
        await reply(interaction, Notice(text, (Button(words("button-friendly"), click),)))
