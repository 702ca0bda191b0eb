"""Opening a table, and taking seats at it."""

from dataclasses import dataclass

import discord
from discord import Interaction, app_commands

from schimmel.delivery.answers import reply
from schimmel.delivery.client.faults import DISCORD_FAULTS
from schimmel.events.live import LiveEvents
from schimmel.game.actions import (
    AddComputer,
    ChangeTerms,
    DealIn,
    Join,
    Start,
)
from schimmel.game.options import Options, PartialOptions, choose
from schimmel.game.refusal import Refusal, Why
from schimmel.game.state import HOST_SEAT, Game, Phase
from schimmel.runtime.clock import Clock
from schimmel.store import games, wallets
from schimmel.store.database import Database
from schimmel.store.wallets import Owner
from schimmel.views import clicks
from schimmel.views.panel import Button, Notice
from schimmel.views.refusals import way_in
from schimmel_cogs.shared.cog import (
    Declined,
    button,
    caller,
    channel_of,
    enforce_cooldown,
    guild_of,
    unless_refused,
    user_of,
)
from schimmel_cogs.shared.cooldown import Cooldown
from schimmel_cogs.shared.options import AuctionName, PaceName, RulesName, Stake
from schimmel_cogs.table.moves import TableCog

_MAX_TABLES_PER_HOST = 5
_COMPUTERS_FOR_ONE = 2


@dataclass(eq=False)
class Lobby(TableCog):
    database: Database
    live_events: LiveEvents
    clock: Clock

    def __post_init__(self) -> None:
        self._openings = Cooldown(self.clock, times=2 * _MAX_TABLES_PER_HOST, seconds=60)
        # At a live table, each /schimmel can post the board anew.
        self._reposts = Cooldown(self.clock, times=5, seconds=30)

    # Opens a table. Where there is one, it changes the terms or brings the board into view.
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
        given = PartialOptions(
            stake=stake, rules=rules, auction=auction, ante=ante, friendly=friendly, pace=pace
        )
        board = self.boards.at(channel_of(interaction))
        if board is None:
            usual = self.settings.of(guild_of(interaction)).table
            options = unless_refused(choose(given=given, usual=usual))
            if not await self._try_open(interaction, options):
                raise Declined("refusal-table_taken")
            return

        enforce_cooldown(self._reposts, interaction)
        game = board.table.game
        user = user_of(interaction)
        is_host = game.seat_of(user) == HOST_SEAT
        gave_options = given != PartialOptions()
        if game.phase is Phase.LOBBY and is_host and gave_options:
            await self.move(interaction, ChangeTerms(user, given))
        else:
            board.panel.bring_into_view()
            theme = self.theme(interaction)
            await reply(
                interaction, Notice(theme.words.say("board-moved"), way_in(game, user, theme))
            )

    @button
    async def join_clicked(self, interaction: Interaction, click: clicks.Join) -> None:
        await self._join(interaction, agreed=click.stake, game_id=click.game)

    @button
    async def start_clicked(self, interaction: Interaction, click: clicks.Start) -> None:
        await self.move(interaction, Start(user_of(interaction)), click.game)

    @button
    async def add_clicked(self, interaction: Interaction, click: clicks.AddComputer) -> None:
        action = AddComputer(user_of(interaction), seats=click.seats)
        await self.move(interaction, action, click.game)

    @button
    async def deal_in_clicked(self, interaction: Interaction, click: clicks.DealIn) -> None:
        """If that game has ended meanwhile, it goes for the one that is here now."""
        table = self.table(interaction)
        user = user_of(interaction)
        if table.game.phase is Phase.LOBBY and table.game.seat_of(user) is None:
            theme = self.theme(interaction)
            await reply(
                interaction, Notice(theme.words.say("hint-join"), way_in(table.game, user, theme))
            )
        elif await self.try_move(interaction, table, DealIn(user)):
            await self.note(interaction, "dealt-in")

    @button
    async def again_clicked(self, interaction: Interaction, click: clicks.PlayAgain) -> None:
        again = await self._stored_game(interaction, click.game)
        await self._open_or_join(interaction, again.options, again)

    @button
    async def friendly_clicked(self, interaction: Interaction, click: clicks.OpenFriendly) -> None:
        options = Options(
            stake=click.stake,
            rules=click.rules,
            auction=click.auction,
            ante=click.ante,
            friendly=True,
            pace=click.pace,
        )
        again = await self._stored_game(interaction, click.again) if click.again else None
        await self._open_or_join(interaction, options, again)

    @button
    async def computers_clicked(
        self, interaction: Interaction, click: clicks.PlayComputers
    ) -> None:
        usual = self.settings.of(guild_of(interaction)).table
        options = unless_refused(choose(given=PartialOptions(friendly=True), usual=usual))
        if not await self._try_open(interaction, options, computers=_COMPUTERS_FOR_ONE):
            raise Declined("refusal-table_taken")

    async def _stored_game(self, interaction: Interaction, game_id: str) -> Game:
        stored = await self.database.read(games.get, guild_of(interaction), game_id)
        if stored is None:
            raise Declined("refusal-stale")
        return stored.game

    async def _join(
        self, interaction: Interaction, *, agreed: int, game_id: str | None = None
    ) -> None:
        player = caller(interaction)
        await self.move(interaction, Join(player.user, player.name, agreed=agreed), game_id)

    async def way_out(self, interaction: Interaction, refusal: Refusal) -> str | None:
        """Offer `/daily` to someone who is short of the stake, if that would be enough."""
        if refusal.why is not Why.SHORT:
            return None
        owner = caller(interaction)
        amount = self.settings.of(owner.guild).daily + self.settings.gelt(owner.guild)
        is_enough = refusal.details["balance"] + amount >= refusal.details["stake"]
        has_had_it = await self.database.read(wallets.has_had_daily, owner, self.clock.now())
        if has_had_it or not is_enough:
            return None
        return self.words(interaction)("offer-daily", amount=amount)

    async def _open_or_join(
        self, interaction: Interaction, options: Options, again: Game | None = None
    ) -> None:
        """Open a table. If someone else was first, join theirs, unless its stake is higher."""
        if not await self._try_open(interaction, options, again):
            await self._join(interaction, agreed=options.at_risk)

    async def _try_open(
        self,
        interaction: Interaction,
        options: Options,
        again: Game | None = None,
        computers: int = 0,
    ) -> bool:
        """Open a table. For `again`, see `Hall.open`.

        Return False, without answering, if the channel has a table already. Otherwise answer with
        the board, or with the offer of a friendly table, or raise `Declined`.
        """
        channel = channel_of(interaction)
        if self.hall.at(channel) is not None:
            return False
        await self._prepare_to_open(interaction)
        result = await self.hall.open(channel, caller(interaction), options, again)
        match result:
            case Refusal(why=Why.TABLE_TAKEN):
                return False
            case Refusal(why=Why.SHORT):
                await self._offer_friendly(interaction, options, again, result)
            case _:
                opened = unless_refused(result)
                for seats in range(1, computers + 1):
                    await self.hall.play(opened.table, AddComputer(user_of(interaction), seats))
                await self.boards.answer(opened.table, interaction)
        return True

    async def _prepare_to_open(self, interaction: Interaction) -> None:
        """Raise `Declined` unless the caller may open a table here, and the bot can post here."""
        place = interaction.channel
        host = caller(interaction)
        self.require_allowed(interaction.guild, place)
        if isinstance(place, discord.Thread):
            self.require_bot(interaction, "view_channel", "send_messages_in_threads")
            if self.live_events.reserves(host.guild, place.id):
                raise Declined("thread-reserved")
        elif isinstance(place, discord.VoiceChannel | discord.StageChannel):
            self.require_bot(interaction, "view_channel", "connect", "send_messages")
        else:
            self.require_bot(interaction, "view_channel", "send_messages")
        if self._tables_hosted_by(host) >= _MAX_TABLES_PER_HOST:
            raise Declined("too-many-tables", most=_MAX_TABLES_PER_HOST)
        enforce_cooldown(self._openings, interaction)
        # A command comes through from a private thread even when the bot cannot post there.
        if isinstance(place, discord.Thread) and place.is_private():
            try:
                await place.join()
            except DISCORD_FAULTS:
                raise Declined("private-thread") from None

    def _tables_hosted_by(self, host: Owner) -> int:
        tables = self.hall.in_server(host.guild)
        hosts = [table.game.host for table in tables]
        return hosts.count(host.user)

    async def _offer_friendly(
        self, interaction: Interaction, options: Options, again: Game | None, short: Refusal
    ) -> None:
        """Tell a caller who is short of the stake so, and offer the same table for house chips."""
        words = self.words(interaction)
        click = clicks.OpenFriendly(
            stake=options.stake,
            rules=options.rules,
            auction=options.auction,
            ante=options.ante,
            pace=options.pace,
            again=again.id if again else None,
        )
        text = words.lines(
            words("refusal-short", **short.details),
            await self.way_out(interaction, short),
            words("offer-friendly"),
        )
        offer = Button(words("button-friendly"), click)
        await reply(interaction, Notice(text, buttons=(offer,)))
