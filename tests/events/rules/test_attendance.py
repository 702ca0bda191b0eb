from schimmel.events.orders import Enter, Gone, InterestedFound, NotTonight, Remove, Withdraw
from schimmel.events.rules import rounds
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.posted import News
from schimmel.events.state.roster import Entrant
from schimmel.game.actions import Bar
from tests.rigs.events import DAY, planned, weekly_night

LISTING = 7


def interested(users, listing=LISTING):
    return InterestedFound(listing, tuple(Entrant(str(user), "") for user in users))


def week_with(story, guests):
    return story.through_the_night(guests).judged().next_week()


def week_with_nobody(story):
    return story.in_check_in().at_the_deadline()


def test_a_regular_is_called_until_they_have_missed_four_weeks_in_a_row():
    story = week_with(weekly_night(), "abc")
    for guests in ("ab", "ab", "ab", "abc", "ab", "ab", "ab"):
        story = week_with(story, guests)
        assert story.signed_up == "abc"
    assert week_with(story, "ab").signed_up == "ab"


def test_a_week_that_the_bot_missed_counts_against_nobody():
    story = weekly_night().entered_by("a").later(4 * DAY).at_the_deadline().next_week()
    assert (story.roster.entrants[0].missed, story.roster.empty_weeks) == (0, 0)


def test_someone_who_checked_in_alone_has_come_but_the_week_counts_towards_the_end():
    story = week_with_nobody(weekly_night().entered_by("a")).next_week()
    story = story.in_check_in("a").at_the_deadline().next_week()
    assert (story.roster.entrants[0].missed, story.roster.empty_weeks) == (0, 2)


def test_someone_who_says_not_tonight_has_not_missed_a_week():
    story = week_with_nobody(weekly_night().entered_by("a")).next_week()
    story = story.in_check_in().after(NotTonight("a", 1)).at_the_deadline().next_week()
    assert (story.roster.entrants[0].missed, story.signed_up) == (0, "a")


def test_a_weekly_night_that_nobody_comes_to_for_six_weeks_ends_and_says_so():
    story = weekly_night()
    for _ in range(5):
        story = week_with_nobody(story).next_week()
    story = week_with_nobody(story)
    assert story.last_news is News.WEEKLY_DESERTED
    assert not story.all_told().makes_next_week


def test_someone_who_has_gone_is_not_called_not_waited_for_and_can_join_again():
    story = planned().started("abc").after(Gone("c"), Gone("c"), Gone("stranger"))
    assert (story.signed_up, story.here, story.progress.gone) == ("ab", "ab", ("c",))
    (game,) = story.live_games()
    assert rounds.actions_due(story.event, game, time_is_up=False) == [Bar("c", barred=True)]
    assert story.entered_by("c").progress.gone == ()


def test_a_list_that_names_people_twice_signs_each_up_once():
    assert planned().entered_by("a").after(interested("abbcab")).signed_up == "abc"


def test_taking_interest_back_withdraws_only_those_who_did_nothing_more():
    story = planned().after(interested("abcd")).entered_by("b").after(Withdraw("c"))
    assert story.after(interested("")).signed_up == "b"
    assert story.after(interested("abcd")).signed_up == "abd"
    assert story.after(interested("", listing=8)).signed_up == "abd"


def test_someone_who_was_removed_does_not_come_back_by_interested():
    assert planned().after(Remove("a"), interested("ab")).signed_up == "b"


def test_a_thousand_may_sign_up_and_the_two_hundred_seats_go_to_whoever_comes():
    story = planned().after(interested(range(1100)))
    assert len(story.roster.signed_up) == 1000
    assert story.why_not(Enter("walk-in", "")) is EventRefusal.EVENT_FULL
    story = story.entered_by(["5"]).in_check_in(["walk-in", *map(str, range(199))])
    assert len(story.present) == 200
    assert story.why_not(Enter("500", "")) is EventRefusal.EVENT_FULL
