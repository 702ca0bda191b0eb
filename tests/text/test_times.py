from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from schimmel.text.catalogue import languages_read
from schimmel.text.times import (
    Asker,
    BadTime,
    Misread,
    is_weekly,
    read_date,
    read_hour,
    read_hour_and_zone,
    read_time,
    readings,
)

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 3, 27, 15, tzinfo=BERLIN).timestamp()  # the clocks go forward tonight


@pytest.mark.parametrize(
    ("meant", "texts"),
    [
        ("03-27 20:00", ["20:00", "8pm", "8 P.M.", "20 Uhr", "20h", "today at 8pm", "19:00 UTC"]),
        ("03-27 20:00", ["tonight 8:00", "heute um 20:00", "saturday 8pm", "20.00", "٢٠:٠٠"]),
        ("03-28 19:30", ["tomorrow 19:30", "7:30pm tomorrow", "morgen 19:30", "מחר ב-19:30"]),
        (
            "03-28 09:00",
            ["09:00", "9am", "9:00 in the morning", "morgen früh 9 Uhr", "2027-03-28 9:00"],
        ),
        ("03-28 12:00", ["12pm", "noon", "tomorrow at noon"]),
        ("03-28 00:00", ["12am", "midnight", "0:00"]),
        ("03-27 17:00", ["in 2 hours", "in 2h", "in 120 min", "in 2 Stunden", "בעוד שעתיים"]),
        ("03-27 17:00", ["in two hours", "in zwei Stunden"]),
        ("03-27 16:30", ["in 1h 30m", "in 1.5 hours", "in an hour and 30 minutes"]),
        ("03-28 04:00", ["in 12 hours"]),
        ("12-24 20:00", ["2027-12-24 20:00", "24.12.2027 20:00", "Dec 24 8pm", "24.12. 20:00"]),
        ("12-24 20:00", ["12/24 8pm", "24/12/27 20:00", "Friday, December 24th, 2027 at 8pm"]),
        ("12-24 20:00", ["24. Dezember 20 Uhr", "24 בדצמבר 20:00", "2027-12-24T20:00"]),
        ("12-24 20:00", ["<t:1829674800>", "<t:1829674800:F>", "2027-12-24T19:00:00Z"]),
    ],
)
def test_times_as_people_type_them(meant, texts):
    def read(text):
        try:
            when = read_time(text, Asker(BERLIN, NOW))
            return f"{datetime.fromtimestamp(when, BERLIN):%Y-%m-%d %H:%M}"
        except BadTime as bad:
            return bad.reason

    assert {text: read(text) for text in texts} == dict.fromkeys(texts, f"2027-{meant}")


@pytest.mark.parametrize(
    ("slip", "texts"),
    [
        (Misread.TIME_AMBIGUOUS, ["03/04", "03/04 20:00", "3-4-2028 8pm", "Monday Dec 24 8pm"]),
        (Misread.TIME_PAST, ["today 9am", "2026-12-24 20:00", "<t:1000>", "26.3. 20:00"]),
        (Misread.TIME_SKIPPED, ["tomorrow 02:30", "2028-03-26 02:00"]),
        (Misread.TIME_NO_HOUR, ["tomorrow", "Dec 24", "24.12.2027", "24.12."]),
        (Misread.TIME_UNREADABLE, ["", "soon", "25:00", "13pm", "31.2.2028 20:00", "8pm XYZ", "8"]),
        (
            Misread.TIME_UNREADABLE,
            ["in 2", "in 99999999999 days", "9999-01-01 10:00", "in -2 hours"],
        ),
    ],
)
def test_times_that_are_refused(slip, texts):
    for text in texts:
        with pytest.raises(BadTime) as bad:
            read_time(text, Asker(BERLIN, NOW))
        assert (text, bad.value.reason) == (text, slip)


@pytest.mark.parametrize(
    ("meant", "texts"),
    [
        ("Tue 19:30", ["7:30"]),
        ("Tue 20:00", ["tonight at 8", "at 8", "heute abend um 8", "הערב ב-8", "8 tonight"]),
        ("Wed 00:00", ["tonight at midnight", "heute Mitternacht", "tonight 12:00", "הלילה בחצות"]),
        ("Wed 01:00", ["tonight 1:00", "tonight 1am"]),
        ("Thu 00:00", ["tomorrow night at midnight"]),
        ("Fri 20:00", ["friday night 8pm", "next friday 8pm", "nächsten Freitag um 8"]),
        ("Wed 20:00", ["morgen 8 Uhr abends", "morgen am abend um 8 uhr", "מחר ב-8 בערב"]),
        ("Wed 20:00", ["morgen um 8 am abend", "tomorrow at 8 in the evening"]),
        ("Tue 15:30", ["in half an hour", "in einer halben Stunde", "בעוד חצי שעה"]),
        ("Tue 16:30", ["in an hour and a half", "בעוד שעה וחצי"]),
        ("Wed 02:00", ["8pm EST"]),
    ],
)
def test_people_mean_the_evening(meant, texts):
    now = datetime(2027, 7, 6, 15, tzinfo=BERLIN).timestamp()
    read = {text: read_time(text, Asker(BERLIN, now)) for text in texts}
    assert all(when - now < 7 * 86400 for when in read.values())
    shown = {t: f"{datetime.fromtimestamp(when, BERLIN):%a %H:%M}" for t, when in read.items()}
    assert shown == dict.fromkeys(texts, meant)


def test_an_hour_alone():
    assert [
        f"{read_hour(text, Asker(BERLIN, NOW)):%H:%M}" for text in ("7pm", "7:30", "19.30")
    ] == [
        "19:00",
        *["19:30"] * 2,
    ]
    with pytest.raises(BadTime):
        read_hour("tomorrow 7pm", Asker(BERLIN, NOW))


PIECES = [*"0129:./- ", "in ", "pm", "h", "dec ", "tomorrow ", "2027", "<t:", ">", "z", "t", "²"]


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=80))
def test_any_text_is_a_coming_time_or_a_named_slip(text):
    try:
        assert read_time(text, Asker(BERLIN, NOW)) >= NOW
    except BadTime as bad:
        assert bad.reason in Misread


def meaning(text, at="2027-07-06 15:00"):
    """What a text means in Berlin, by default on a Tuesday afternoon; or why it is refused."""
    now = datetime.fromisoformat(at).replace(tzinfo=BERLIN).timestamp()
    try:
        return (
            f"{datetime.fromtimestamp(read_time(text, Asker(BERLIN, now)), BERLIN):%Y-%m-%d %H:%M}"
        )
    except BadTime as bad:
        return bad.reason


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("now", "2027-07-06 15:00"),
        ("in a day", "2027-07-07 15:00"),
        ("in an hour and half an hour", "2027-07-06 16:30"),
        ("בעוד שעה", "2027-07-06 16:00"),
        ("tuesday 9am", "2027-07-13 09:00"),
        ("next tuesday 8pm", "2027-07-13 20:00"),
        ("tonight at 11", "2027-07-06 23:00"),
        ("tomorrow at 2", "2027-07-07 14:00"),
        ("tomorrow 2am", "2027-07-07 02:00"),
        ("8/8 8pm", "2027-08-08 20:00"),
        ("3.8. 8pm", "2027-08-03 20:00"),
        ("jan 3 8pm", "2028-01-03 20:00"),
    ],
)
def test_more_ways_to_name_a_time(text, meant):
    assert meaning(text) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("tonight at 2", "2027-07-06 02:00"),
        ("tonight at midnight", "2027-07-07 00:00"),
        ("tomorrow night at 2", "2027-07-08 02:00"),
        ("at 2 at night", "2027-07-06 02:00"),
    ],
)
def test_after_midnight_the_night_is_still_under_way(text, meant):
    assert meaning(text, at="2027-07-06 00:30") == meant


def test_by_day_tonight_is_the_night_to_come_even_if_its_hour_was_skipped_this_morning():
    assert meaning("tonight 2:30", at="2027-03-28 15:00") == "2027-03-29 02:30"


@pytest.mark.parametrize(
    "text",
    [
        *("in", "in half", "in 0 minutes", "in 1 hour 30", "in 2 3 hours", "in 2 long hours"),
        *("in 2 an hour", "dec 8pm", "24 8pm", "dec jan 24 8pm", "next week 8pm"),
        *("last friday 8pm", "0am"),
    ],
)
def test_a_half_said_time_is_not_guessed(text):
    assert meaning(text) == Misread.TIME_UNREADABLE


@pytest.mark.parametrize("text", ["", "evening", "25:00"])
def test_an_hour_alone_must_be_an_hour(text):
    with pytest.raises(BadTime):
        read_hour(text, Asker(BERLIN, NOW))


@pytest.mark.parametrize(
    ("meant", "texts"),
    [
        ("07-07 20:00", ["tmrw 8pm", "tomorrow 2000", "Tomorrow at 8.", "מחר בשמונה בערב"]),
        ("07-07 20:30", ["tomorrow 2030", "tomorrow at eight thirty", "מחר בשמונה וחצי"]),
        ("07-06 20:30", ["830pm", "8 30 pm", "half past 8", "halb neun", "eight thirty pm"]),
        ("07-06 20:10", ["8 10 pm"]),
        ("07-06 20:00", ["tonight at eight", "8 o'clock", "um acht", "2000", "20h"]),
        ("07-09 20:00", ["friday 8", "every friday 8pm", "fridays at 8", "jeden Freitag 20 Uhr"]),
        ("07-08 19:00", ["thurs 7pm", "thu 7", "day after tomorrow 7pm", "מחרתיים ב-7"]),
        ("07-20 15:00", ["in 2 weeks", "in zwei Wochen", "בעוד שבועיים"]),
        ("07-08 20:00", ["übermorgen 20 Uhr", "in 2 days at 8pm", "בעוד יומיים ב-8"]),
        ("07-13 20:00", ["in a week at 8pm"]),
        ("07-06 19:30", ["halb 8", "um halb 8 Uhr"]),
        ("07-06 19:45", ["quarter to 8", "viertel vor acht"]),
        ("07-07 12:30", ["morgen halb eins"]),
        ("07-10 21:00", ['מוצ"ש 21:00', "מוצאי שבת ב-9", "Sonnabend 21 Uhr"]),
        ("07-06 20:00", ["8pm UTC+2", "8pm gmt +02:00", "8pm (CEST)", "20:00 Europe/Berlin"]),
        ("07-06 19:00", ["8pm Israel time", "20:00 שעון ישראל", "8pm UTC+3"]),
        ("07-06 16:30", ["8pm UTC+5:30"]),
        ("07-07 02:00", ["8pm New York time"]),
        ("07-06 17:00", ["2h", "2 hours", "120 min"]),
        ("07-06 17:30", ["2h30", "in 2h30"]),
        ("07-11 11:00", ["Sonntag 11 Uhr", "Sonntag um 11:00 Uhr"]),
        ("07-11 23:00", ["Sonntag 11 Uhr abends"]),
        ("12-05 22:00", ["Dec 5 10 pm"]),
        ("09-24 20:00", ["sept 24 8", "Sep 24 2000"]),
    ],
)
def test_looser_ways_to_name_a_time(meant, texts):
    assert {text: meaning(text) for text in texts} == dict.fromkeys(texts, f"2027-{meant}")


def test_a_year_beside_a_date_is_no_hour_and_every_day_is_no_week():
    assert meaning("Dec 24 2027") == Misread.TIME_NO_HOUR
    assert meaning("every day 8pm") == Misread.TIME_ONLY_WEEKLY
    assert [is_weekly(text, Asker(BERLIN, NOW)) for text in ("every friday 8", "friday 8")] == [
        True,
        False,
    ]


TUESDAY = datetime(2027, 7, 6, 15, tzinfo=BERLIN).timestamp()


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("8pm", ["07-06 20:00"]),
        ("8 tonight", ["07-06 20:00"]),
        ("7:30", ["07-06 19:30", "07-07 07:30"]),
        ("8", ["07-06 20:00", "07-07 08:00"]),
        ("8/9 8pm", ["08-09 20:00", "09-08 20:00"]),
        ("next friday 8pm", ["07-09 20:00", "07-16 20:00"]),
        ("tuesday 8pm", ["07-06 20:00", "07-13 20:00"]),
        ("Sonntag 11 Uhr", ["07-11 11:00", "07-11 23:00"]),
        ("heute 8 Uhr", ["07-06 20:00"]),
        ("8h", ["07-06 23:00", "07-06 20:00", "07-07 08:00"]),
        ("tomorrow", ["07-07 19:00", "07-07 20:00"]),
        ("soon", []),
    ],
)
def test_each_reading_is_offered_with_the_likeliest_first(text, offered):
    found = readings(text, Asker(BERLIN, TUESDAY))
    assert [f"{datetime.fromtimestamp(one, BERLIN):%m-%d %H:%M}" for one in found] == offered


def test_a_weekday_settles_which_of_two_dates_is_meant():
    assert meaning("Monday 8/9 8pm") == "2027-08-09 20:00"


@pytest.mark.parametrize(
    ("text", "days_ahead", "meant"),
    [
        ("9pm", 20, "07-26 21:00"),
        ("midnight", 20, "07-27 00:00"),
        ("tonight at 9", 20, "07-06 21:00"),
        ("9pm", -2, "07-06 21:00"),
    ],
)
def test_an_hour_alone_moves_an_event_within_its_own_evening(text, days_ahead, meant):
    planned = TUESDAY + days_ahead * 86400 + 4 * 3600
    when = read_time(text, Asker(BERLIN, TUESDAY, planned=planned))
    assert f"{datetime.fromtimestamp(when, BERLIN):%m-%d %H:%M}" == meant


def test_a_day_alone_is_offered_at_the_hour_that_the_event_has():
    first, *_ = readings("friday", Asker(BERLIN, TUESDAY, planned=TUESDAY + 3 * 3600))
    assert f"{datetime.fromtimestamp(first, BERLIN):%a %H:%M}" == "Fri 18:00"


def test_a_date_alone():
    days = {
        read_date(text, Asker(BERLIN, TUESDAY)).isoformat() for text in ("Dec 24", "24.12.2027")
    }
    assert days == {"2027-12-24"}
    refused = {"3/4": Misread.TIME_AMBIGUOUS, "": Misread.DATE_UNREADABLE, "8pm": "date_unreadable"}
    for text, reason in refused.items():
        with pytest.raises(BadTime) as bad:
            read_date(text, Asker(BERLIN, TUESDAY))
        assert bad.value.reason == reason


def test_where_an_hour_is_asked_for_a_bare_number_is_one():
    assert read_hour("7", Asker(BERLIN, NOW)) == time(19)


def test_a_leap_day_that_is_typed_in_the_year_before_is_that_day():
    asker = Asker(BERLIN, datetime(2027, 12, 10, tzinfo=BERLIN).timestamp())
    assert read_time("Feb 29 8pm", asker) == datetime(2028, 2, 29, 20, tzinfo=BERLIN).timestamp()


@pytest.mark.parametrize("text", ["diesen Morgen um 7", "heute Morgen um 7", "deze morgen om 7"])
def test_this_morning_is_not_tomorrow(text):
    def typed_at(hour):
        now = datetime(2027, 1, 5, hour, tzinfo=BERLIN).timestamp()
        return Asker(BERLIN, now, ("de", "en", "nl"))

    assert read_time(text, typed_at(6)) == typed_at(7).now
    with pytest.raises(BadTime) as refusal:
        read_time(text, typed_at(15))
    assert refusal.value.reason == "time_past"


def test_every_without_a_day_is_not_passed_over_in_silence():
    with pytest.raises(BadTime):
        read_time("every 8pm", Asker(BERLIN, NOW))


def asker_in(language):
    return Asker(BERLIN, TUESDAY, languages_read(language), language)


@pytest.mark.parametrize(
    ("language", "text", "offered"),
    [
        ("de", "um 8 am Freitag", ["07-09 20:00", "07-09 08:00"]),
        ("de", "8 am friday", ["07-09 08:00"]),
        ("en", "Sonntag um 11", ["07-11 11:00", "07-11 23:00"]),
        ("de", "sunday at 11", ["07-11 23:00", "07-11 11:00"]),
        ("nl", "zondag 11 uur", ["07-11 11:00", "07-11 23:00"]),
        ("nl", "16 nov. 10:38", ["11-16 10:38", "11-16 22:38"]),
        ("en", "16 nov. 10:38", ["11-16 22:38", "11-16 10:38"]),
        ("de", "Sonntagabend um 10", ["07-11 22:00"]),
        ("en", "Dec 31 12am", ["01-01 00:00", "12-31 00:00"]),
        ("nl", "zondag 20.10", ["07-11 20:10"]),
        ("nl", "20.10", ["10-20 19:00", "10-20 20:00"]),
        ("en", "Sonntagabend 19 Uhr", ["07-11 19:00"]),
        ("nl", "zaterdagavond 20.30", ["07-10 20:30"]),
        ("nl", "20u30", ["07-06 20:30"]),
        ("en", "diesen Freitag 19 Uhr", ["07-09 19:00"]),
        ("en", "tomorrow at 7p", ["07-07 19:00"]),
        ("en", "tonight around 7", ["07-06 19:00"]),
        ("en", "the 24th at 8pm", ["07-24 20:00"]),
        ("en", "the 2nd at 8pm", ["08-02 20:00"]),
        ("he", "יום ה' 20:00", ["07-08 20:00"]),
    ],
)
def test_a_time_is_read_in_the_language_in_which_it_is_typed(language, text, offered):
    found = readings(text, asker_in(language))
    assert [f"{datetime.fromtimestamp(one, BERLIN):%m-%d %H:%M}" for one in found] == offered


def test_a_weekdays_plural_is_weekly_and_its_abbreviation_is_not():
    texts = ("fridays 8pm", "freitags 20 Uhr", "vrijdags 20u", "weds 8pm", "thurs 8pm")
    assert [is_weekly(text, asker_in("nl")) for text in texts] == [True, True, True, False, False]


@pytest.mark.parametrize(
    "text", ["every other friday", "every month", "monthly 8pm", "jeden zweiten Freitag 20 Uhr"]
)
def test_any_other_rhythm_is_refused_because_only_weekly_is_offered(text):
    assert meaning(text) == Misread.TIME_ONLY_WEEKLY


def test_an_hour_may_have_a_zone_behind_it():
    asker = asker_in("en")
    assert read_hour_and_zone("20:00 New York", asker) == (time(20), "America/New_York")
    assert read_hour_and_zone("8pm Israel time", asker) == (time(20), "Asia/Jerusalem")
    assert read_hour_and_zone("22:00", asker) == (time(22), None)
    with pytest.raises(BadTime):
        read_hour_and_zone("20:00 Atlantis", asker)
