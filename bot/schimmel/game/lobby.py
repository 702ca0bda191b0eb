"""Taking seats.

A click carries the stake that its button showed, and that is compared with the table's here, under
the lock. A check in a cog could be overtaken by a change of terms.
"""

from collections.abc import Iterable
from dataclasses import replace

from schimmel.game import auction, chance, evening
from schimmel.game.actions import (
    AddComputer,
    AskForFriendly,
    ChangeTerms,
    HostAction,
    Join,
    RemoveComputer,
    Start,
)
from schimmel.game.options import MAX_SEATS, MIN_SEATS, Options, PartialOptions, changed
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.game.state import (
    COMPUTER_PREFIX,
    ERASED_PREFIX,
    HOST_SEAT,
    Character,
    Ending,
    Evening,
    Game,
    Phase,
    Player,
)

# After so long a break, Play again starts a new score and calls nobody.
_EVENING_ENDS_AFTER_SECONDS = 6 * 60 * 60
_JUST_PLAYED_SECONDS = 15 * 60  # for so long, /schimmel goes on with the evening too


def open_lobby(options: Options, host: str, name: str, secret: str, now: float) -> Game:
    return Game(
        options=options,
        commitment=chance.commitment(secret),
        players=(Player(id=host, name=name, purse=options.stake),),
        phase=Phase.LOBBY,
        deadline=now + options.clocks.lobby,
        limit=now + options.clocks.lobby_limit,
        moved_at=now,
    )


def in_its_evening(game: Game, last: Game, again: Game | None, now: float) -> Game:
    """Make a new lobby go on with the evening of its channel's `last` game, if it should.

    `again` is the game on which its host has pressed Play again, if any. Its computers return.
    """
    break_seconds = now - last.moved_at
    if again is not None:
        for _ in _computers(again):
            game = _with_computer(game)
        same_evening = last.over and last.first_of_evening == again.first_of_evening
        goes_on = same_evening and break_seconds < _EVENING_ENDS_AFTER_SECONDS
    else:
        was_there = game.host in last.people
        goes_on = was_there and _has_a_score(last) and break_seconds < _JUST_PLAYED_SECONDS
    return _following(game, last, now, rematch=again is not None) if goes_on else game


def _has_a_score(last: Game) -> bool:
    return evening.games_finished(last) > 0 and not last.refereed


def _following(game: Game, last: Game, now: float, *, rematch: bool) -> Game:
    """Make a new lobby go on with the evening of `last`: its scores and its people."""
    stayed = [one.id for one in last.players if one.playing and one.id in last.people]
    invited = [*stayed, *last.dealt_in]
    host = last.host
    absent = missing(last) if last.seating else ()
    # A lobby that came to nothing hands on its invitations, but nobody calls twice in a row.
    if last.evening and not last.seating and game.host not in stayed:
        invited += missing(last)
        absent = last.evening.sat_out
        host = last.evening.host or host
    so_far = Evening(
        first=last.first_of_evening,
        scores=tuple(one for one in evening.scores(last) if not one.id.startswith(ERASED_PREFIX)),
        invited=tuple(invited),
        rematch=rematch,
        sat_out=tuple(user for user in absent if user not in invited),
        games=evening.games_finished(last),
        host=host if rematch and host in invited else None,
    )
    return _start_soon(game, replace(game, evening=so_far), now)


def open_refereed(
    options: Options, people: Iterable[tuple[str, str]], secret: str, now: float
) -> Game:
    """Open a tournament table at its first lot, with these (id, name) pairs in their seats."""
    game = Game(
        options=options,
        commitment=chance.commitment(secret),
        players=tuple(Player(id=user, name=name, purse=options.stake) for user, name in people),
        phase=Phase.LOBBY,
        deadline=now,
        moved_at=now,
        refereed=True,
        gathering=True,
    )
    return auction.begin(game, secret, now)


def join(game: Game, action: Join, now: float) -> Game | Refusal:
    """Seat someone. For a player who is seated already, Join accepts a raised stake."""
    seat = game.seat_of(action.by)
    stake = game.options.stake
    if seat is not None and seat not in unconfirmed(game):
        return refuse(Why.SEATED)
    if not _agrees_to_the_stake(game, action):
        return refuse(Why.STAKE_RAISED, stake=stake)
    if seat is not None:
        confirmed = game.with_player(seat, replace(game.players[seat], purse=stake))
        return _start_soon(game, confirmed, now)
    if len(game.players) >= MAX_SEATS:
        return refuse(Why.FULL, most=MAX_SEATS)
    newcomer = Player(id=action.by, name=action.name, purse=stake)
    return _start_soon(game, _with_a_seat_for(game, newcomer), now)


def ask_for_friendly(game: Game, action: AskForFriendly, now: float) -> Game | Refusal:
    """Note that someone would play for house chips. If the table is friendly by now, seat them."""
    if game.options.friendly:
        return join(game, Join(action.by, action.name, agreed=0), now)
    if any(player.id == action.by for player in game.short_of_coins):
        return game
    asker = Player(id=action.by, name=action.name, purse=0)
    return replace(game, short_of_coins=(*game.short_of_coins, asker))


def as_host(game: Game, action: HostAction, secret: str, now: float) -> Game | Refusal:
    """Do something that only the host may do. A rematch can be started by anyone with a seat."""
    seat = game.seat_of(action.by)
    starts_a_rematch = isinstance(action, Start) and is_a_rematch(game) and seat is not None
    if seat != HOST_SEAT and not starts_a_rematch:
        return refuse(Why.NOT_HOST)
    match action:
        case Start():
            return _start(game, secret, now)
        case ChangeTerms():
            return _change_terms(game, action.given, now)
        case AddComputer():
            return _add_computer(game, action)
        case RemoveComputer():
            return _remove_computer(game, action, now)


def leave(game: Game, seat: int, now: float) -> Game:
    """Free a seat. The first person who remains is the host, and with none the game is off."""
    remaining = [player for other, player in enumerate(game.players) if other != seat]
    people = [player for player in remaining if not player.computer]
    if not people:
        return game.called_off(Ending.CALLED_OFF)
    host = people[0]
    guests = [player for player in remaining if player is not host]
    after = evening.uninvite(replace(game, players=(host, *guests)), game.players[seat].id)
    if is_a_rematch(game):  # it may have been about to start, and now there is a seat to fill
        return fresh_clock(after, now)
    return after


def decline(game: Game, user: str, now: float) -> Game | Refusal:
    """Stop waiting for someone without a seat: at this lobby, or for the game after this one."""
    if user in game.dealt_in:
        return replace(game, dealt_in=tuple(other for other in game.dealt_in if other != user))
    after = evening.uninvite(game, user)
    if game.phase is not Phase.LOBBY or after == game:
        return refuse(Why.NOT_SEATED)
    return _start_soon(game, after, now)


def expire(game: Game, secret: str, now: float) -> Game:
    """Start with those who have put down the whole stake, or lapse if they are too few."""
    ready = tuple(player for player in game.players if player.purse == game.options.stake)
    if len(ready) < MIN_SEATS:
        return game.called_off(Ending.LAPSED)
    return auction.begin(replace(game, players=ready), secret, now)


def fresh_clock(game: Game, now: float) -> Game:
    """Restart the lobby's wait, so that everyone has time to see what has changed."""
    clocks = game.options.clocks
    deadline = max(now + clocks.lobby, game.waits_until)
    if _could_start_by_itself(game):
        deadline = now + clocks.some_back
    return replace(game, deadline=min(deadline, game.limit))


def after_an_outage(game: Game, now: float) -> Game:
    """Give it a whole wait, even if that is past its longest life."""
    return fresh_clock(replace(game, limit=max(game.limit, now + game.options.clocks.lobby)), now)


def wait_for_those_called(game: Game, now: float) -> Game:
    if game.phase is not Phase.LOBBY:
        return game
    return fresh_clock(replace(game, waits_until=now + game.options.clocks.called), now)


def is_a_new_table(game: Game) -> bool:
    """Tell whether it is a lobby with no company of its own to call back."""
    if game.phase is not Phase.LOBBY:
        return False
    if game.evening is None or game.opens_its_evening:
        return True
    guests = set(game.evening.invited) - {game.host}
    return not guests and not game.evening.rematch


def waits_for_people(game: Game) -> bool:
    """Return whether it is worth calling someone to: a new table, with room and no computer."""
    return is_a_new_table(game) and len(game.players) < MAX_SEATS and not _computers(game)


def is_a_rematch(game: Game) -> bool:
    return game.evening is not None and game.evening.rematch


def unconfirmed(game: Game) -> list[int]:
    """Return the seats that have yet to accept a raised stake.

    In a lobby, a purse is what its owner has put down.
    """
    return [seat for seat, purse in enumerate(game.purses) if purse < game.options.stake]


def missing(game: Game) -> tuple[str, ...]:
    """Return the people from the last game who have not come back."""
    if game.evening is None:
        return ()
    return tuple(user for user in game.evening.invited if game.seat_of(user) is None)


def called(game: Game) -> tuple[str, ...]:
    """Return those who are `missing`, and those who sat the last game out and have no seat."""
    sat_out = game.evening.sat_out if game.evening else ()
    return (*missing(game), *(user for user in sat_out if game.seat_of(user) is None))


def all_back(game: Game) -> bool:
    """Tell whether everyone from the last game is seated again, and there are enough to play."""
    if not is_a_rematch(game) or missing(game):
        return False
    return len(game.players) >= MIN_SEATS


def _could_start_by_itself(game: Game) -> bool:
    return is_a_rematch(game) and len(game.players) >= MIN_SEATS and not unconfirmed(game)


def _start_soon(before: Game, game: Game, now: float) -> Game:
    """Once a rematch could start, give the others their time. With all back, start soon."""
    if not _could_start_by_itself(game):
        return game
    if not _could_start_by_itself(before):
        game = fresh_clock(game, now)
    if missing(game):
        return game
    return replace(game, deadline=min(game.deadline, now + game.options.clocks.all_back))


def _with_a_seat_for(game: Game, newcomer: Player) -> Game:
    is_the_host = game.evening is not None and game.evening.host == newcomer.id
    players = (newcomer, *game.players) if is_the_host else (*game.players, newcomer)
    short = tuple(other for other in game.short_of_coins if other.id != newcomer.id)
    return replace(game, players=players, short_of_coins=short)


def _turned_friendly(game: Game) -> Game:
    """Play for house chips, and seat those who have asked for that."""
    for asker in game.short_of_coins:
        if game.seat_of(asker.id) is None and len(game.players) < MAX_SEATS:
            game = _with_a_seat_for(game, asker)
    options = replace(game.options, friendly=True)
    return replace(game, options=options, short_of_coins=()).with_full_purses()


def _start(game: Game, secret: str, now: float) -> Game | Refusal:
    if len(game.players) < MIN_SEATS:
        return refuse(Why.TOO_FEW)
    waited_for = unconfirmed(game)
    if waited_for:
        return refuse(Why.UNCONFIRMED, seat=waited_for[0])
    return auction.begin(game, secret, now)


def _agrees_to_the_stake(game: Game, action: Join) -> bool:
    return game.options.at_risk <= action.agreed


def _change_terms(game: Game, given: PartialOptions, now: float) -> Game | Refusal:
    """Change the options, and keep everyone's seat.

    No wallet gives more, but the host's for a stake that they have just typed. Whoever is short of
    the new stake accepts it by pressing Join.
    """
    options = changed(game.options, given)
    if isinstance(options, Refusal):
        return options
    after = replace(game, options=options)
    if options.friendly:
        return fresh_clock(_turned_friendly(after), now)
    if _computers(game):
        return refuse(Why.COMPUTERS_SEATED)
    if game.options.friendly:
        purses = [0] * len(game.players)  # those coins never came from a wallet
    else:
        purses = [min(put_down, options.stake) for put_down in game.purses]
    if given.stake is not None:
        purses[HOST_SEAT] = options.stake
    return fresh_clock(after.with_purses(tuple(purses)), now)


def _add_computer(game: Game, action: AddComputer) -> Game | Refusal:
    if _from_an_older_board(game, action):
        return refuse(Why.STALE)
    if len(game.players) >= MAX_SEATS:
        return refuse(Why.FULL, most=MAX_SEATS)
    return _with_computer(game)


def _remove_computer(game: Game, action: RemoveComputer, now: float) -> Game | Refusal:
    computers = _computers(game)
    if _from_an_older_board(game, action) or not computers:
        return refuse(Why.STALE)
    remaining = tuple(player for player in game.players if player is not computers[-1])
    return fresh_clock(replace(game, players=remaining), now)


def _from_an_older_board(game: Game, action: AddComputer | RemoveComputer) -> bool:
    """Tell whether the seats have changed since the button was drawn, as in a double click."""
    return action.seats is not None and action.seats != len(game.players)


def _with_computer(game: Game) -> Game:
    """Seat the next character. A computer has no wallet, so the table becomes friendly."""
    seated = len(_computers(game))
    character = list(Character)[seated % len(Character)]
    computer = Player(
        id=f"{COMPUTER_PREFIX}{seated + 1}",
        name=character.value,
        purse=game.options.stake,
        character=character,
    )
    return _turned_friendly(replace(game, players=(*game.players, computer)))


def _computers(game: Game) -> list[Player]:
    return [player for player in game.players if player.computer]
