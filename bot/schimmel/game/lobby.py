"""Taking seats."""

from collections.abc import Iterable
from dataclasses import replace

from schimmel.game import auction, chance, evening
from schimmel.game.actions import AddComputer, ChangeTerms, HostAction, Join, Start
from schimmel.game.options import MAX_SEATS, MIN_SEATS, Options
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import Character, Ending, Evening, Game, Phase, Player


def open_lobby(options: Options, host: str, name: str, secret: str, now: float) -> Game:
    players = (Player(host, name, options.stake),)
    deadline = now + options.clocks.lobby
    return Game(options, chance.commitment(secret), players, Phase.LOBBY, deadline, now)


def following(game: Game, last: Game, now: float) -> Game:
    """A new lobby that goes on with the evening of `last`, and has its computer players."""
    invited = tuple(p.id for p in last.players if p.playing and p.id in last.people)
    game = replace(game, evening=Evening(last.first_of_evening, evening.scores(last), invited))
    for _ in range(sum(player.computer for player in last.players)):
        game = _with_computer(game)
    return _start_soon_if_all_back(game, now)


def open_refereed(
    options: Options, people: Iterable[tuple[str, str]], secret: str, now: float
) -> Game:
    """A tournament table, which starts with everyone in their seat."""
    players = tuple(Player(user, name, options.stake) for user, name in people)
    game = Game(options, chance.commitment(secret), players, Phase.LOBBY, now, now, refereed=True)
    return auction.begin(replace(game, gathering=True), secret, now)


def join(game: Game, action: Join, now: float) -> Game | Refusal:
    seat, stake = game.seat_of(action.by), game.options.stake
    if seat in unconfirmed(game):
        return game.with_player(seat, purse=stake)
    if seat is not None:
        return refuse(Why.SEATED)
    if len(game.players) >= MAX_SEATS:
        return refuse(Why.FULL, most=MAX_SEATS)
    game = replace(game, players=(*game.players, Player(action.by, action.name, stake)))
    invited = game.evening and action.by in game.evening.invited
    return _start_soon_if_all_back(game, now) if invited else game


def as_host(game: Game, action: HostAction, secret: str, now: float) -> Game | Refusal:
    if game.seat_of(action.by) != 0:
        return refuse(Why.NOT_HOST)
    match action:
        case Start() if len(game.players) < MIN_SEATS:
            return refuse(Why.TOO_FEW)
        case Start() if waiting := unconfirmed(game):
            return refuse(Why.UNCONFIRMED, seat=waiting[0])
        case Start():
            return auction.begin(game, secret, now)
        case ChangeTerms():
            return _change_terms(_wait_anew(game, now), action.options)
        case _ if action.seats not in (None, len(game.players)):
            return refuse(Why.STALE)
        case AddComputer() if len(game.players) >= MAX_SEATS:
            return refuse(Why.FULL, most=MAX_SEATS)
        case AddComputer():
            return _with_computer(game)
        case _:
            last = next((p for p in reversed(game.players) if p.computer), None)
            rest = tuple(player for player in game.players if player is not last)
            return replace(_wait_anew(game, now), players=rest) if last else refuse(Why.STALE)


def leave(game: Game, seat: int, now: float) -> Game:
    rest = [player for other, player in enumerate(game.players) if other != seat]
    host = next((player for player in rest if not player.computer), None)
    if host is None:
        return game.called_off(Ending.CALLED_OFF)
    players = (host, *(player for player in rest if player is not host))
    return replace(_wait_anew(game, now) if all_back(game) else game, players=players)


def expire(game: Game, secret: str, now: float) -> Game:
    ready = tuple(player for player in game.players if player.purse == game.options.stake)
    if len(ready) < MIN_SEATS:
        return game.called_off(Ending.LAPSED)
    return auction.begin(replace(game, players=ready), secret, now)


def unconfirmed(game: Game) -> list[int]:
    """The seats that have yet to accept a raised stake. A purse is what its owner has put down."""
    return [seat for seat, purse in enumerate(game.purses) if purse < game.options.stake]


def missing(game: Game) -> tuple[str, ...]:
    """Those from the last game who have not come back."""
    invited = game.evening.invited if game.evening else ()
    return tuple(user for user in invited if game.seat_of(user) is None)


def all_back(game: Game) -> bool:
    return bool(game.evening and not missing(game) and len(game.players) >= MIN_SEATS)


def _start_soon_if_all_back(game: Game, now: float) -> Game:
    ready = all_back(game) and not unconfirmed(game)
    return replace(game, deadline=now + game.options.clocks.all_back) if ready else game


def _wait_anew(game: Game, now: float) -> Game:
    return replace(game, deadline=now + game.options.clocks.lobby)


def _change_terms(game: Game, options: Options) -> Game | Refusal:
    """Everyone keeps their seat, but only the host's wallet gives more without being asked."""
    if options.friendly:
        return replace(game.with_purses((options.stake,) * len(game.players)), options=options)
    if any(player.computer for player in game.players):
        return refuse(Why.COMPUTERS_SEATED)
    others = (0 if game.options.friendly else min(put, options.stake) for put in game.purses[1:])
    return replace(game.with_purses((options.stake, *others)), options=options)


def _with_computer(game: Game) -> Game:
    number, stake = sum(player.computer for player in game.players), game.options.stake
    character = list(Character)[number % len(Character)]
    players = (*game.players, Player(f"cpu:{number + 1}", character.value, stake, character))
    game = replace(game, players=players, options=replace(game.options, friendly=True))
    return game.with_purses((stake,) * len(players))
