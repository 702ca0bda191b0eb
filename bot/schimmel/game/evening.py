"""Games that follow each other: their running score, and who is asked to the next."""

from collections.abc import Sequence
from dataclasses import replace

from schimmel.game.options import MAX_SEATS
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import Game, Phase, Score


def scores(game: Game) -> tuple[Score, ...]:
    """Return the evening's scores, with this game if it is finished. Best first."""
    by_player: dict[str, Score] = {}
    if game.evening:
        by_player = {score.id: score for score in game.evening.scores}
    if game.phase is Phase.FINISHED:
        for seat, player in enumerate(game.players):
            before = by_player.get(player.id, Score(id=player.id, name=player.name))
            by_player[player.id] = _with_result(before, game, seat)
    return tuple(sorted(by_player.values(), key=_merit, reverse=True))


def games_finished(game: Game) -> int:
    """Count the evening's games, this one too if it is finished."""
    before = game.evening.games if game.evening else 0
    return before + (game.phase is Phase.FINISHED)


def places(ranked: Sequence[Score]) -> list[int]:
    """Return the place of each of the `scores`. Those who are level share theirs."""
    return [1 + sum(_merit(other) > _merit(score) for other in ranked) for score in ranked]


def _merit(score: Score) -> tuple[int, int, int]:
    return score.wins, score.coins, score.chips


def rename(game: Game, user: str, name: str) -> Game:
    """Put this name on someone's seat and score."""
    return _with_person(game, user, id=user, name=name)


def erase(game: Game, user: str, alias: str) -> Game:
    """Put a nameless stranger in someone's seat and score. Without a seat, they just go."""
    if game.seat_of(user) is not None:
        game = _with_person(game, user, id=alias, name="")
    return forget(game, user)


def forget(game: Game, user: str) -> Game:
    """Take someone out of the evening's score, and withdraw their invitation."""
    game = uninvite(game, user)
    game = replace(game, dealt_in=tuple(other for other in game.dealt_in if other != user))
    if game.evening is None:
        return game
    others = tuple(score for score in game.evening.scores if score.id != user)
    return replace(game, evening=replace(game.evening, scores=others))


def uninvite(game: Game, user: str) -> Game:
    """Neither call someone to this lobby any more, nor seat them."""
    short = tuple(other for other in game.short_of_coins if other.id != user)
    game = replace(game, short_of_coins=short)
    if game.evening is None:
        return game
    invited = tuple(other for other in game.evening.invited if other != user)
    sat_out = tuple(other for other in game.evening.sat_out if other != user)
    host = game.evening.host if game.evening.host in invited else None
    return replace(game, evening=replace(game.evening, invited=invited, sat_out=sat_out, host=host))


def _with_person(game: Game, user: str, *, id: str, name: str) -> Game:
    seat = game.seat_of(user)
    if seat is not None:
        game = game.with_player(seat, replace(game.players[seat], id=id, name=name))
    if game.evening is None:
        return game
    kept_scores = tuple(
        replace(score, id=id, name=name) if score.id == user else score
        for score in game.evening.scores
    )
    return replace(game, evening=replace(game.evening, scores=kept_scores))


def _with_result(score: Score, game: Game, seat: int) -> Score:
    player = game.players[seat]
    wins = score.wins
    if seat in game.winners:
        wins += 1
    gain = player.purse - game.options.stake
    if game.options.friendly:
        return replace(score, name=player.name, wins=wins, chips=score.chips + gain)
    return replace(score, name=player.name, wins=wins, coins=score.coins + gain)


def deal_in(game: Game, user: str) -> Game | Refusal:
    """Note that an onlooker is to be called to the next game."""
    if game.seat_of(user) is not None:
        return refuse(Why.SEATED)
    if game.phase is Phase.LOBBY or game.refereed:
        return refuse(Why.STALE)
    if user in game.dealt_in:
        return game
    staying = [player for player in game.players if not player.left]
    if len(staying) + len(game.dealt_in) >= MAX_SEATS:
        return refuse(Why.FULL, most=MAX_SEATS)
    return replace(game, dealt_in=(*game.dealt_in, user))
