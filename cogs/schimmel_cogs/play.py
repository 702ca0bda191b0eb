"""Opening a table, sitting at it, throwing and leaving."""

from typing import Literal

import discord
from discord import app_commands

from schimmel.app import Interaction
from schimmel.game.actions import AddComputer, Cancel, Join, Leave, Roll, Start
from schimmel.game.options import (
    MAX_STAKE,
    MIN_STAKE,
    Auction,
    Options,
    Pace,
    Rules,
    Wishes,
    choose,
)
from schimmel.game.refusal import Refusal, Why
from schimmel.game.state import Game, Phase
from schimmel.store import games
from schimmel.ui import narration
from schimmel.ui.look import Look
from schimmel.ui.panel import Button, Panel
from schimmel_cogs import moves
from schimmel_cogs.base import (
    Cog,
    Declined,
    button,
    caller,
    channel_of,
    granted,
    guild_of,
    note,
    reply,
    require_allowed_channel,
    require_bot,
    words_of,
)

Stake = app_commands.Range[int, MIN_STAKE, MAX_STAKE]
RulesName = Literal["classic", "victorian"]
AuctionName = Literal["blind", "open"]
PaceName = Literal["quick", "normal", "relaxed"]


def wishes(
    stake: int | None,
    rules: str | None,
    auction: str | None,
    ante: int | None,
    friendly: bool | None,
    pace: str | None,
) -> Wishes:
    return Wishes(
        stake,
        Rules(rules) if rules else None,
        Auction(auction) if auction else None,
        ante,
        friendly,
        Pace(pace) if pace else None,
    )


class Play(Cog):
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
        if board := self.bot.boards.at(channel_of(interaction)):
            board.bring_into_view()
            await note(interaction, "board-moved")
            return
        usual = self.bot.servers.settings(guild_of(interaction)).table
        options = granted(choose(wishes(stake, rules, auction, ante, friendly, pace), usual))
        await self._open(interaction, options)

    @app_commands.command()
    async def roll(self, interaction: Interaction) -> None:
        await moves.command(interaction, Roll(str(interaction.user.id)), narration.roll_answer)

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        in_lobby = moves.table_of(interaction).game.phase is Phase.LOBBY
        caption = moves.says(interaction, "said-left-lobby" if in_lobby else "said-left")
        await moves.command(interaction, Leave(str(interaction.user.id)), caption)

    @app_commands.command()
    async def cancel(self, interaction: Interaction) -> None:
        def caption(game: Game, look: Look) -> str:
            key = "said-cancelled" if game.over else "said-wants-cancel"
            return moves.says(interaction, key)(game, look)

        action = Cancel(str(interaction.user.id), interaction.permissions.manage_messages)
        await moves.command(interaction, action, caption)

    @button("join")
    async def join_clicked(self, interaction: Interaction, game: str) -> None:
        who = caller(interaction)
        await moves.click(interaction, game, Join(who.user, who.name))

    @button("start")
    async def start_clicked(self, interaction: Interaction, game: str) -> None:
        await moves.click(interaction, game, Start(str(interaction.user.id)))

    @button("computer")
    async def computer_clicked(self, interaction: Interaction, game: str, seats: str) -> None:
        await moves.click(interaction, game, AddComputer(str(interaction.user.id), int(seats)))

    @button("leave")
    async def leave_clicked(self, interaction: Interaction, game: str) -> None:
        if moves.table_of(interaction, game).game.phase is not Phase.LOBBY:
            raise Declined("refusal-stale")
        await moves.click(interaction, game, Leave(str(interaction.user.id)))

    @button("roll")
    async def roll_clicked(self, interaction: Interaction, game: str, seen: str) -> None:
        await moves.click(interaction, game, Roll(str(interaction.user.id), int(seen)))

    @button("again")
    async def again_clicked(self, interaction: Interaction, game: str) -> None:
        stored = await self.bot.database.read(games.get, guild_of(interaction), game)
        if stored is None:
            raise Declined("refusal-stale")
        await self._open(interaction, stored.game.options)

    @button("friendly")
    async def friendly_clicked(
        self, interaction: Interaction, stake: str, rules: str, auction: str, ante: str, pace: str
    ) -> None:
        wished = wishes(int(stake), rules, auction, int(ante), True, pace)
        await self._open(interaction, granted(choose(wished, Wishes())))

    async def _open(self, interaction: Interaction, options: Options) -> None:
        channel, host = channel_of(interaction), caller(interaction)
        in_thread = isinstance(interaction.channel, discord.Thread)
        require_allowed_channel(interaction)
        require_bot(
            interaction,
            "view_channel",
            "send_messages_in_threads" if in_thread else "send_messages",
        )
        if any(channel in one.event.threads for one in self.bot.calendar.upcoming(host.guild)):
            raise Declined("thread-reserved")
        result = await self.bot.hall.open(channel, host, options)
        if isinstance(result, Refusal) and result.why is Why.SHORT:
            await self._offer_friendly(interaction, options, result)
        elif board := self.bot.boards.of(granted(result).table):
            await board.answer(interaction, anew=True)

    async def _offer_friendly(self, interaction: Interaction, o: Options, short: Refusal) -> None:
        words = words_of(interaction)
        offer = Button(
            words("button-friendly"), ("friendly", o.stake, o.rules, o.auction, o.ante, o.pace)
        )
        text = words.lines(words("refusal-short", **short.details), words("offer-friendly"))
        await reply(interaction, Panel((text,), (offer,)))
