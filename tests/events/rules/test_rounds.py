import pytest

from schimmel.events.orders import (
    Cancel,
    Deal,
    Edit,
    Erase,
    ExtendRound,
    Pause,
    Remove,
    TablesEnded,
    ThreadRefused,
    Tick,
    Wishes,
    Withdraw,
)
from schimmel.events.rules import deadlines, rounds
from schimmel.events.state.posted import News
from schimmel.events.state.stages import Stage
from schimmel.game.actions import Bar, Close
from schimmel.game.options import PartialOptions
from schimmel.game.refusal import Why
from schimmel.game.state import Ending
from tests.rigs.events import MINUTE, planned

TWO_TABLES = "abcdef"


def seated(guests, **plan):
    return planned(**plan).in_check_in(guests).at_the_deadline()


def test_a_night_goes_from_check_in_through_its_rounds_and_its_final_to_the_podium():
    story = planned(rounds=2).started(TWO_TABLES)
    assert story.stage is Stage.PLAYING
    assert story.seconds_left == 10 * MINUTE

    story = story.played()
    assert story.stage is Stage.BREAK
    assert story.seconds_left == 30

    story = story.next_round()
    assert News.TOP_TABLE not in story.news

    story = story.played().next_round()
    assert story.last_news is News.TOP_TABLE
    assert [played.last for played in story.progress.rounds] == [False, False, True]
    assert len(story.progress.current_tables[0].players) == 4

    story = story.played()
    assert story.stage is Stage.JUDGING
    assert story.judged().news[-2:] == (News.ROLE, News.PODIUM)


def test_a_round_ends_with_its_last_table():
    story = planned().started(TWO_TABLES).played(tables=1)
    assert story.stage is Stage.PLAYING
    assert story.played().stage is Stage.BREAK


def test_a_round_waits_for_a_table_that_has_no_thread_yet_and_its_clock_does_not_ring():
    story = seated(TWO_TABLES, minutes=2).dealt(threads=1).played().later(5 * MINUTE).after(Tick())
    assert story.stage is Stage.PLAYING
    assert deadlines.next_tick(story.event) > story.now
    assert story.dealt().seconds_left == 2 * MINUTE


def test_a_finished_table_is_told_once_and_its_idle_are_dropped():
    story = planned().started("abc")
    (game,) = story.live_games()
    story = story.played(idle="c")
    assert story.results_to_tell == (game.id,)
    assert story.here == "ab"
    assert story.later(5).result_of(TablesEnded((game,))) is story.event


def test_a_lost_thread_drops_nobody_and_is_not_used_again():
    story = planned().started("abc").played(idle="c", ending=Ending.CHANNEL_LOST)
    assert story.here == "abc"
    assert story.posted.threads == ()
    assert story.results_to_tell == ()
    assert story.next_round().posted.threads_made == 2


def test_a_round_in_which_nobody_moves_counts_for_nobody():
    story = planned().started().with_nobody_moving()
    assert story.stage is Stage.PUT_OFF
    assert story.progress.rounds == ()
    assert story.results_to_tell == ()


def test_with_one_player_left_the_night_ends_without_a_final():
    story = planned().started("ab").played().after(Withdraw("b")).at_the_deadline()
    assert story.stage is Stage.JUDGING


def test_a_pause_during_a_round_holds_the_break_that_follows():
    story = planned().started().after(Pause()).played()
    assert story.stage is Stage.BREAK
    assert deadlines.next_tick(story.event) == story.now + 60 * MINUTE


@pytest.mark.parametrize(
    "meanwhile",
    [Erase("a", "erased:1"), Edit(Wishes(table=PartialOptions(ante=5))), Cancel()],
)
def test_games_that_were_made_before_a_change_are_not_dealt(meanwhile):
    story = seated("abc").with_threads(1)
    assert story.after(meanwhile).why_not(Deal(story.new_games())) is Why.STALE


def test_a_thread_that_cannot_be_used_is_dropped_and_starts_no_clock():
    story = seated("abc").with_threads(1).after(Deal((), unusable_threads=(101,)))
    assert story.posted.threads == ()
    assert story.progress.deadline is None


def test_threads_are_made_ahead_for_those_who_have_checked_in():
    def wanted(story):
        return rounds.threads_wanted(story.event)

    assert wanted(planned().entered_by(TWO_TABLES)) == 0
    assert wanted(planned().entered_by(TWO_TABLES).in_check_in("a")) == 0
    assert wanted(planned().entered_by(TWO_TABLES).in_check_in("ab")) == 1
    with_latecomers = planned(rounds=2).started("abc").entered_by("defghij")
    assert wanted(with_latecomers) == 0
    assert wanted(with_latecomers.played()) == 2
    assert wanted(with_latecomers.played().next_round().played()) == 3  # the final is for four


def test_the_final_is_announced_once_however_its_tables_are_dealt():
    story = planned().started("abcdefghij").played().at_the_deadline().dealt(threads=2)
    assert story.last_news is News.TOP_TABLE
    assert story.all_told().dealt().news == ()


def test_a_waiting_table_takes_an_unused_thread_or_else_that_of_a_finished_table():
    story = seated(TWO_TABLES).dealt(threads=1)
    assert story.after(ThreadRefused()).new_games() == ()
    assert [game.channel for game in story.played().new_games()] == [101]
    assert [game.channel for game in story.played().with_threads(2).new_games()] == [102]


def test_with_no_thread_at_all_the_night_is_put_off():
    assert seated("abc").after(Tick()).stage is Stage.PLAYING
    assert seated("abc").after(ThreadRefused(), Tick()).last_news is News.PUT_OFF_NO_THREADS


def test_threads_that_were_refused_at_check_in_are_asked_for_again_for_the_round():
    story = planned().in_check_in("abc").after(ThreadRefused(), Tick())
    assert story.stage is Stage.CHECK_IN
    assert not story.at_the_deadline().posted.threads_refused


def test_what_is_done_to_a_live_table():
    story = planned().started("abc")
    (game,) = story.live_games()

    def due(story, time_is_up=False):
        return rounds.actions_due(story.event, game, time_is_up=time_is_up)

    assert due(story) == []
    assert due(story, time_is_up=True) == [Close(Ending.OUT_OF_TIME)]
    assert due(story.after(Remove("b"))) == [Bar("b", barred=True)]
    assert due(story.after(Cancel())) == [Close(Ending.CALLED_OFF)]


def test_a_round_is_extended_only_while_a_table_plays():
    story = planned().started().later(10 * MINUTE)
    assert story.after(ExtendRound()).seconds_left == MINUTE
    assert story.played().after(ExtendRound()).seconds_left == 30
