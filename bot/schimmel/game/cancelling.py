"""Calling a game off because its players, or a moderator, ask for that."""

from dataclasses import replace

from schimmel.game.actions import Cancel
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import HOST_SEAT, Ending, Game, Phase


def cancel(game: Game, action: Cancel, now: float) -> Game | Refusal:
    """Call the game off if whoever asks may do so alone. Otherwise count their vote."""
    if game.refereed:
        return refuse(Why.REFEREED)
    seat = game.seat_of(action.by)
    if seat is None:
        # A moderator who plays has only a vote, or they could escape a loss.
        if action.moderator:
            return game.called_off(Ending.CALLED_OFF)
        return refuse(Why.NOT_SEATED)
    if game.phase is Phase.LOBBY:
        if seat == HOST_SEAT:
            return game.called_off(Ending.CALLED_OFF)
        return refuse(Why.NOT_HOST)
    return _vote(game, seat, now)


def voters(game: Game) -> list[int]:
    """Return the seats that must agree. With stakes at risk, that includes those who left."""
    if game.options.friendly:
        return [seat for seat, player in enumerate(game.players) if player.playing]
    return list(range(len(game.players)))


def _vote(game: Game, seat: int, now: float) -> Game | Refusal:
    asker = game.players[seat]
    asked = game.with_player(seat, replace(game.players[seat], asked_to_cancel=now))
    against = [other for other in voters(game) if not asked.players[other].wants_cancel(now)]
    if not against:
        return asked.called_off(Ending.CALLED_OFF)
    gone = [other for other in against if game.players[other].left]
    if gone:
        # Those who left must agree first, so only their votes are taken yet.
        if asker.playing:
            return refuse(Why.SOMEONE_LEFT, seat=gone[0])
        return asked
    if asker.wants_cancel(now):
        return refuse(Why.ASKED)
    return asked
