"""The messages beside the board: calls to the players, and the pictures of the big moments."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from schimmel.events.state.event import Event
from schimmel.game import auction, gathering, lobby
from schimmel.game.state import HOST_SEAT, Game, Phase
from schimmel.game.variants import Auction
from schimmel.text.catalogue import Words
from schimmel.text.markup import mentions, plain, small_print
from schimmel.views import clicks, narration
from schimmel.views.lobby_board import join_button
from schimmel.views.panel import Button, Notice, Style
from schimmel.views.scoreboard import enter_button
from schimmel.views.theme import Theme

_SEAL_DIGITS = 32  # of 64: finding two secrets that share so many is still out of reach


class Scene(StrEnum):
    """A moment of a game that has a picture."""

    CARDS = auto()
    INN = auto()
    END = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Call:
    notice: Notice | None = None  # it is sent first, and a scene then takes its place
    scene: Scene | None = None
    caption: str = ""  # the words that stay with the scene
    # The notice is sent, or tried again, only while this is true of the game.
    is_wanted: Callable[[Game], bool] = lambda game: True
    passing: bool = False  # it is deleted once it is no longer wanted
    mark: str = ""  # a letter that sets it apart from another passing call at the same move
    reminds_of: int | None = None  # a throw

    @property
    def name(self) -> str:
        """What sets it apart from a game's other calls that stay."""
        return self.scene or "call"


def may_have_a_call(before: Game | None, game: Game) -> bool:
    """Tell quickly whether `calls` is worth asking. Most moves have none."""
    if before is None:
        return True
    return _bearing_on_calls(before) != _bearing_on_calls(game)


def calls(before: Game | None, game: Game, theme: Theme) -> list[Call]:
    """Return what to post now that `before` has become `game`. A new table has no `before`."""
    words = theme.words
    if game.phase is Phase.FINISHED:
        return [Call(scene=Scene.END)] if game.opens_its_evening else []
    if game.phase is Phase.LOBBY:
        return _to_the_lobby(before, game, theme)

    if before is not None and game.recalls > before.recalls and game.gathering:
        return [_come_back(game, words)]

    not_started_before = before is None or before.phase is Phase.LOBBY
    if game.in_auction and not_started_before:
        return [Call(notice=_auction_begins(game, words), is_wanted=lambda now: now.in_auction)]

    if before is None:
        return []
    if game.phase is Phase.BIDDING and game.reminded and not before.reminded:
        return [_your_bid(game, words)]
    if game.phase is not Phase.THROWING:
        return []
    if before.in_auction:
        return [_cards_are_up(game, theme)]
    if game.inn_open and not before.inn_open:
        return [Call(scene=Scene.INN)] if game.opens_its_evening else []
    if game.reminded and not before.reminded:
        return [_your_turn(game, words)]
    return []


def table_has_opened(game: Game, users: Sequence[str], theme: Theme) -> Notice:
    """Call those who have asked for that."""
    text = theme.words.say("call-table", players=mentions(users), host=theme.name(game, HOST_SEAT))
    return Notice(text, (join_button(game, theme), stop_calls_button(theme)), mention=tuple(users))


def party_has_opened(party: Event, users: Sequence[str], theme: Theme) -> Notice:
    text = theme.words.say("call-party", players=mentions(users))
    return Notice(
        text, (enter_button(party, theme), stop_calls_button(theme)), mention=tuple(users)
    )


def stop_calls_button(theme: Theme) -> Button:
    return Button(theme.words("button-stop-calls"), clicks.StopCalls())


def _bearing_on_calls(game: Game) -> tuple[object, ...]:
    in_the_lobby = game.options.at_risk, game.short_of_coins, game.host
    return game.phase, game.inn_open, game.reminded, game.recalls, in_the_lobby


def _to_the_lobby(before: Game | None, game: Game, theme: Theme) -> list[Call]:
    """Call people again when the stake changes, since a call's button shows that."""
    due = []
    if lobby.called(game) and (before is None or before.options.at_risk != game.options.at_risk):
        due.append(_play_again(game, theme))
    asked_before = before.short_of_coins if before and before.host == game.host else ()
    if askers := [one for one in game.short_of_coins if one not in asked_before]:
        due.append(_ask_for_friendly(game, askers[-1].name, theme))
    return due


def _play_again(game: Game, theme: Theme) -> Call:
    words = theme.words
    users = lobby.called(game)
    stake = game.options.at_risk
    decline = Button(words("button-decline"), clicks.Leave(game.id))
    return Call(
        notice=Notice(
            words.say("call-again", players=mentions(users)),
            (join_button(game, theme), decline),
            mention=users,
        ),
        is_wanted=lambda now: (
            now.phase is Phase.LOBBY and now.options.at_risk == stake and bool(lobby.called(now))
        ),
        passing=True,
        mark="a" if stake else "",
    )


def _ask_for_friendly(game: Game, asker: str, theme: Theme) -> Call:
    words = theme.words
    host = (game.host,)
    text = words.say("call-friendly", host=mentions(host), name=f"**{plain(asker)}**")
    agree = Button(words("button-make-friendly"), clicks.SetFriendly(game.id), style=Style.GREEN)
    return Call(
        notice=Notice(text, (agree,), mention=host),
        is_wanted=lambda now: (
            now.phase is Phase.LOBBY and not now.options.friendly and now.host in host
        ),
        passing=True,
        mark="f",
    )


def _come_back(game: Game, words: Words) -> Call:
    users = tuple(game.players[seat].id for seat in gathering.awaited(game))
    here = Button(words("button-here"), clicks.Here(game.id), style=Style.GREEN)
    return Call(
        notice=Notice(words.say("call-back", players=mentions(users)), (here,), mention=users),
        is_wanted=lambda now: now.gathering and not now.over and now.recalls == game.recalls,
        passing=True,
    )


def _cards_are_up(game: Game, theme: Theme) -> Call:
    words = theme.words
    about = []
    if game.opens_its_evening and game.options.auction is Auction.BLIND:
        about = [
            small_print(f"{theme.card(card)}: {words(f'about-{card}')}") for card in game.cards
        ]
    return Call(
        notice=Notice(words.lines(words("call-cards"), *narration.sales(game, theme), *about)),
        caption=words.lines(*about),
        scene=Scene.CARDS,
        is_wanted=lambda now: not now.over,
    )


def _your_bid(game: Game, words: Words) -> Call:
    users = tuple(game.players[seat].id for seat in auction.silent(game))
    return Call(
        notice=Notice(words.say("call-bid", players=mentions(users)), mention=users),
        is_wanted=lambda now: (
            now.in_auction and any(not player.acted for player in now.players if player.id in users)
        ),
        passing=True,
    )


def _your_turn(game: Game, words: Words) -> Call:
    thrower = (game.players[game.turn].id,)
    throw = len(game.throws)
    roll = Button(words("button-roll"), clicks.Roll(game.id, throw), emoji="🎲", style=Style.GREEN)
    return Call(
        notice=Notice(words.say("call-turn", player=mentions(thrower)), (roll,), mention=thrower),
        is_wanted=lambda now: now.reminded and not now.over and len(now.throws) == throw,
        passing=True,
        reminds_of=throw,
    )


def _auction_begins(game: Game, words: Words) -> Notice:
    users = _users_to_call(game)
    call = words("call-auction", players=mentions(users)).strip()
    seal = small_print(words("seal", seal=game.commitment[:_SEAL_DIGITS]))
    return Notice(words.lines(call, seal), mention=users)


def _users_to_call(game: Game) -> tuple[str, ...]:
    if lobby.all_back(game):  # they have all just pressed Play again
        return ()
    people = game.people  # not those whose data is erased
    return tuple(player.id for player in game.players if player.playing and player.id in people)
