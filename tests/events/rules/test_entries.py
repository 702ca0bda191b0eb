from schimmel.events.orders import (
    Cancel,
    Edit,
    Enter,
    Erase,
    InterestedFound,
    Readmit,
    Remove,
    RoleTakenOff,
    UndoCancel,
    Wishes,
    Withdraw,
)
from schimmel.events.rules import entries
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.rules.standings import standings
from schimmel.events.state.roster import Entrant
from tests.rigs.events import planned, weekly_night


def interested(guests):
    return InterestedFound(7, tuple(Entrant(guest, guest) for guest in guests))


def full_house():
    return planned().after(interested(map(str, range(1000))))


def test_signing_up_is_not_checking_in():
    story = planned().entered_by("ab")
    assert story.signed_up == "ab"
    assert story.in_check_in("b").here == "b"


def test_a_second_press_is_told_what_the_first_did():
    story = planned().entered_by("a")
    assert story.why_not(Enter("a", "A")) is EventRefusal.EVENT_ENTERED
    assert story.in_check_in("a").why_not(Enter("a", "A")) is EventRefusal.EVENT_PRESENT


def test_someone_at_another_event_may_sign_up_but_not_check_in():
    story = planned().after(Enter("a", "A"), engaged_elsewhere={"a"})
    assert (
        story.in_check_in().why_not(Enter("a", "A"), engaged_elsewhere={"a"})
        is EventRefusal.EVENT_ELSEWHERE
    )


def test_an_undo_does_not_bring_back_someone_who_has_gone_to_another_event():
    story = planned().in_check_in("abc").after(Cancel())
    assert story.after(UndoCancel(), engaged_elsewhere={"b"}).here == "ac"


def test_a_seat_keeps_someone_from_other_events_even_after_they_withdraw():
    waiting = planned().in_check_in("abc").at_the_deadline().after(Withdraw("c"))
    assert waiting.engaged == {"a", "b", "c"}
    assert waiting.dealt().engaged == {"a", "b", "c"}
    assert waiting.dealt().played().engaged == {"a", "b"}


def test_those_interested_fill_only_the_places_that_are_left():
    story = full_house().after(Withdraw("0"), interested([*map(str, range(1000)), *"xy"]))
    assert [entrant.id for entrant in story.roster.signed_up[-2:]] == ["999", "x"]


def test_being_interested_undoes_neither_a_withdrawal_nor_a_removal():
    story = planned().entered_by("a").after(Withdraw("a"), Remove("b"), interested("abc"))
    assert story.signed_up == "c"


def test_only_someone_who_has_signed_up_can_withdraw():
    assert planned().why_not(Withdraw("a")) is EventRefusal.EVENT_NOT_ENTERED


def test_someone_who_comes_back_keeps_their_place_in_line_under_their_new_name():
    story = planned().in_check_in("ab").after(Withdraw("a"))
    assert story.here == "b"
    assert story.after(Enter("a", "New")).present[0] == Entrant("a", "New")


def test_anyone_can_come_until_the_last_round_has_begun():
    before_the_final = planned().started("abc").played(idle="c")
    assert before_the_final.entered_by("cz").here == "abcz"
    assert before_the_final.next_round().why_not(Enter("c", "C")) is EventRefusal.EVENT_LAST_GAME


def test_whoever_comes_during_a_nights_last_game_is_signed_up_for_the_next_night():
    for event in (planned(nights=2), weekly_night()):
        story = event.started("abc").played().next_round().entered_by("z")
        assert (story.here, story.signed_up) == ("abc", "abcz")


def test_a_series_takes_newcomers_during_any_final_but_the_last():
    in_the_final = planned(nights=2).started().played().next_round()
    assert in_the_final.entered_by("z").signed_up == "abcz"


def test_a_removal_can_be_undone_and_the_check_in_stands():
    story = planned().in_check_in("ab").after(Remove("a"))
    assert story.here == "b"
    assert story.why_not(Enter("a", "A")) is EventRefusal.EVENT_REMOVED
    assert story.after(Readmit("a")).here == "ab"


def test_a_removal_outlasts_the_deletion_of_ones_data():
    story = planned().entered_by("a").after(Remove("a"), Erase("a", "erased:1"))
    assert "a" not in story.people
    assert story.why_not(Enter("a", "A")) is EventRefusal.EVENT_REMOVED


def test_an_erased_player_is_nowhere_and_the_others_keep_their_points():
    before = planned(host="b").started("abc").played(idle="b")
    after = before.after(Erase("b", "erased:1"))
    assert "'b'" not in repr(after.event)
    assert entries.is_removed(after.event, "erased:1")
    assert standings(after.event) == [row for row in standings(before.event) if row.id != "b"]


def test_last_weeks_winner_is_named_after_an_erasure_only_until_the_role_is_off():
    next_week = weekly_night(role=5).through_the_night("ab").judged().next_week()
    erased = next_week.after(Erase("a", "erased:1"))
    assert "a" in erased.people
    assert "a" not in erased.after(RoleTakenOff("a")).people
    assert "a" not in next_week.after(Edit(Wishes(clear="role")), Erase("a", "erased:1")).people


def test_someone_who_is_signed_up_and_comes_during_the_final_is_not_told_that_they_are_in():
    story = planned(nights=2).entered_by("d").started("abc").played().next_round()
    assert story.progress.last_round_begun
    assert story.after(Enter("d", "D")).here == "abc"


def test_a_listing_that_is_made_during_an_erasure_does_not_sign_that_person_up():
    story = planned().entered_by("a")
    assert story.posted.listing is None
    assert "a" not in story.after(Erase("a", "erased:1"), interested("a")).people
