from functools import reduce

import pytest

from schimmel.delivery.client.pacer import Priority
from schimmel.delivery.panel.state import Drawing, PanelState
from schimmel.views.panel import Panel

SHOWING = PanelState(message=10, on_show=Drawing(0, Panel(("first",))))


def changed(state):
    return state.subject_changed()


def began(state):
    return state.write_began()


def landed(version):
    drawing = Drawing(version, Panel((f"version {version}",)))
    return lambda state: state.write_ended(drawing, Priority.BOARD)


def failed(state):
    return state.write_ended(None, Priority.BOARD)


def drawn(text):
    return lambda state: state.up_to_date_if_same(Drawing(state.version, Panel((text,))))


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
        ([PanelState.may_be_stale], True),
    ],
)
def test_whether_what_shows_is_the_newest(happenings, outdated):
    assert after(*happenings).outdated is outdated


def test_it_is_as_urgent_as_the_most_urgent_thing_that_it_has_yet_to_show():
    state = SHOWING.urgency_raised(Priority.CALL).urgency_raised(Priority.DECORATION)
    assert state.urgency is Priority.CALL
    assert after(began, landed(0)).urgency is Priority.CLEAN_UP
    assert after(began, failed).urgency is Priority.BOARD
    assert state.urgency_cleared().urgency is Priority.CLEAN_UP


def test_of_two_copies_the_lower_is_the_panel():
    assert SHOWING.copy_appeared(9).message == 10
    assert SHOWING.copy_appeared(11).message == 11
    assert SHOWING.deleted(now=0).copy_appeared(9).message == 9


def test_a_summons_is_to_below_the_lowest_message_named():
    assert SHOWING.asked_below(12).asked_below(9).asked_to_move
    assert not SHOWING.asked_below(12).copy_appeared(13).asked_to_move


def test_posts_back_off_while_setbacks_follow_each_other():
    state, now, waits = SHOWING, 0, []
    for _ in range(7):
        state = state.post_denied(now)
        waits.append(state.setbacks.next_post_at - now)
        now += waits[-1]
    assert waits == [0, 1, 2, 4, 8, 10, 10]
    assert state.posts_back_off(now - 1)
    assert not state.posts_back_off(now)


def test_a_setback_after_a_quiet_minute_is_the_first_again():
    state = SHOWING.deleted(0).deleted(0).deleted(1).deleted(70)
    assert not state.posts_back_off(70)
    assert not state.out_of_patience(610)


def test_a_panel_that_has_given_up_tries_again_when_there_is_new_cause():
    given_up = SHOWING.gave_up()
    assert given_up.given_up
    assert not given_up.subject_changed().given_up
    assert not given_up.asked_below(12).given_up
    assert not given_up.worth_another_try().given_up


def test_a_panel_that_is_deleted_after_its_summons_is_no_longer_summoned():
    asked_to_move = SHOWING.asked_below(11)
    assert asked_to_move.asked_to_move
    assert not asked_to_move.deleted(now=0).asked_to_move
