"""Every button that is shown works, if it is pressed at once by someone for whom it is meant.

Each press goes to the real rules, and meets the state as a restart would read it back.
"""

import msgspec

from schimmel.events import orders
from schimmel.events.rules import engine as event_rules
from schimmel.game import actions as do
from schimmel.game import engine, lobby
from schimmel.game.options import MAX_SEATS, MIN_SEATS, PartialOptions
from schimmel.game.refusal import Refusal
from schimmel.views import clicks

STRANGER = "stranger"


def _after_a_restart(state):
    return msgspec.json.decode(msgspec.json.encode(state), type=type(state))


def check_event(event, buttons, now, dates=None):
    """`dates` is that of the organiser to whom they are shown."""
    presses = [(one, order) for one in buttons for order in _orders(event, one.click, dates)]
    event = _after_a_restart(event) if presses else event
    for button, order in presses:
        result = event_rules.apply(event, order, now)
        why = result.why if isinstance(result, Refusal) else None
        assert why in (None, "event_needs_a_yes"), f"a dead button: {button.label}, {why}"
    return len(presses)


def _orders(event, click, dates):
    a_guest = [one.id for one in event.roster.signed_up][:1]
    match click:
        case clicks.Enter():
            return [orders.Enter(STRANGER, STRANGER)]
        case clicks.Withdraw():
            return [orders.Withdraw(user) for user in a_guest]
        case clicks.NotTonight():
            return [orders.NotTonight(user, click.night) for user in a_guest]
        case clicks.ChooseSitting():
            return [orders.ChooseSitting(user, click.slot) for user in a_guest]
        case clicks.ChangeDates():
            return [dates.order_for(click)]
        case clicks.UndoDates():
            return [orders.UndoDates(click.change)]
        case clicks.BringBack():
            return [orders.BringBack(click.night)]
        case clicks.UndoCancel():
            return [orders.UndoCancel()]
        case clicks.ThisWeekOnly():
            return [orders.CancelThisWeekOnly()]
        case _:
            return []  # it only shows a page


def check_table(stored, buttons, now, meant_for=()):
    """A message's buttons must work for each of those it is `meant_for`, a board's for someone."""
    game, pressed = _after_a_restart(stored.game), 0
    anyone = [*(one.id for one in game.players if not one.computer), STRANGER]
    for button in (one for one in buttons if not one.disabled):
        for users in [[user] for user in meant_for] or [anyone]:
            actions = filter(None, (_action(game, button.click, user) for user in users))
            results = [engine.apply(game, stored.secret, action, now) for action in actions]
            whys = [result.why for result in results if isinstance(result, Refusal)]
            assert not results or len(whys) < len(results), f"a dead button: {button.label}, {whys}"
            pressed += bool(results)
    return pressed


def _action(game, click, user):
    """Return None if it is not meant for them. A board's buttons never leave their places."""
    seat = game.seat_of(user)
    can_spend = 0 if seat in (None, game.lot.leader) else game.players[seat].purse
    has_room = len(game.players) < MAX_SEATS
    match click:
        case clicks.Join() if has_room:
            return do.Join(user, user, click.stake)
        case clicks.Start() if len(game.players) >= MIN_SEATS and not lobby.unconfirmed(game):
            return do.Start(user)
        case clicks.AddComputer() if has_room:
            return do.AddComputer(user, click.seats)
        case clicks.Leave():
            return do.LeaveLobby(user)
        case clicks.SetFriendly():
            return do.ChangeTerms(user, PartialOptions(friendly=True))
        case clicks.AskForFriendly():
            return do.AskForFriendly(user, user)
        case clicks.DealIn():
            return do.DealIn(user)
        case clicks.Bid():
            return do.Bid(user, click.amount, lot=click.lot)
        case clicks.Raise() if can_spend >= game.lot.price + click.step:
            return do.Bid(user, click.step, do.Reckoning.MORE, lot=click.lot, seen=click.seen)
        case clicks.Pass() if seat in engine.awaited(game):
            return do.Pass(user, lot=click.lot)
        case clicks.Roll() if seat == game.turn:
            return do.Roll(user, seen=click.throws)
        case clicks.AutoRoll():
            return do.SwitchAutoRoll(user)
        case clicks.Here():
            return do.Arrive(user)
        case _:
            return None
