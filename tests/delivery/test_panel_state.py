from functools import reduce

import pytest

from schimmel.delivery.pacer import Priority
from schimmel.delivery.panel.state import Drawing, PanelState
from schimmel.views.panel import Panel, Ping

SHOWING = PanelState(message=10, on_show=Drawing(0, Panel(("first",))))


def changed(state):
    return state.changed()


def began(state):
    return state.write_began()


def landed(version):
    drawing = Drawing(version, Panel((f"version {version}",)))
    return lambda state: state.write_ended(drawing, Priority.BOARD)


def failed(state):
    return state.write_ended(None, Priority.BOARD)


def drawn(text):
    return lambda state: state.drawn(Drawing(state.version, Panel((text,))))


def after(*happenings):
    return reduce(lambda state, happening: happening(state), happenings, SHOWING)


@pytest.mark.parametrize(
    ("happenings", "outdated"),
    [
        ([], False),
        ([changed], True),
        ([changed, began, landed(1)], False),
        ([changed, began, failed], True),
        ([began, failed], True),  # a write that failed may still have changed the message
        ([changed, began, changed, landed(1)], True),
        # A change that does not show needs no write.
        ([changed, drawn("first")], False),
        ([changed, drawn("second")], True),
        ([began, failed, drawn("first")], True),
        # Of two writes that cross, either may land last. A third settles it.
        ([changed, began, began, landed(1), landed(1)], True),
        ([changed, began, began, landed(1), landed(1), began, landed(1)], False),
        ([began, began, landed(0), began, landed(0), landed(0)], True),
        ([PanelState.in_doubt], True),
    ],
)
def test_whether_what_shows_is_the_newest(happenings, outdated):
    assert after(*happenings).outdated is outdated


def test_it_is_as_urgent_as_the_most_urgent_thing_that_it_has_yet_to_show():
    state = SHOWING.hurried(Priority.CALL).hurried(Priority.DECORATION)
    assert state.urgency is Priority.CALL
    assert after(began, landed(0)).urgency is Priority.CLEAN_UP
    assert after(began, failed).urgency is Priority.BOARD
    assert state.rested().urgency is Priority.CLEAN_UP


def test_of_two_copies_the_lower_is_the_panel():
    assert SHOWING.copy_appeared(9).message == 10
    assert SHOWING.copy_appeared(11).message == 11
    assert SHOWING.deleted().copy_appeared(9).message == 9


def test_a_refused_edit_calls_for_a_new_message_and_cancels_no_other_summons():
    assert SHOWING.edit_refused(10).must_get_below == 10
    assert SHOWING.summoned_below(12).edit_refused(10).must_get_below == 12


def test_a_post_that_gets_through_clears_the_nonce_and_the_denials():
    denied = SHOWING.post_began("nonce").post_denied().post_denied()
    assert denied.nonce == "nonce"
    assert denied.denials == 2
    assert denied.post_confirmed() == SHOWING


def test_a_ping_goes_out_once_an_occasion():
    state = SHOWING.ping_sent(3)
    assert state.unsent(Ping(3, ("a",))) is None
    assert state.unsent(Ping(4, ("a",))) == Ping(4, ("a",))
    assert state.unsent(None) is None
