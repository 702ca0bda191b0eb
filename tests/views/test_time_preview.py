"""Discord's client may send a suggestion's label for its text, so both must mean the same."""

from dataclasses import astuple
from zoneinfo import available_timezones

import pytest

from schimmel.runtime.zone_names import zone_named
from schimmel.text import zones
from schimmel.text.catalogue import LANGUAGES, languages_read, words_for
from schimmel.text.times import Asker, is_weekly, read_time
from schimmel.views.time_preview import meant_by, suggestions

TUESDAY_AT_THREE = 1_798_556_400  # in the afternoon of 29 December 2026, UTC
TYPED = ["every friday 8pm", "every sunday 10am", "sunday 11:30", "friday 0:15", "3/4 20:00", "now"]
TYPED += ["in 1 minute", "saturday", "", *(f"15.{month}.2027 12:00" for month in range(1, 13))]


def check_labels(typed, zone, language):
    words = words_for(language)
    asker = Asker(zone_named(zone), TUESDAY_AT_THREE, languages_read(language))
    offered = suggestions(typed, asker, zone, words)
    assert offered
    for label, text in map(astuple, offered):
        sent = meant_by(label, asker, zone, words)
        assert len(label) <= 100
        assert read_time(sent, asker) == read_time(text, asker), label
        assert is_weekly(sent, asker) == is_weekly(text, asker) == typed.startswith("every"), label
        assert text in [again.text for again in suggestions(label, asker, zone, words)] or not typed


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("zone", [None, "Asia/Jerusalem", "UTC-3:30"])
def test_each_label_reads_as_its_text(zone, language):
    for typed in TYPED:
        check_labels(typed, zone, language)


def test_a_label_reads_as_its_text_in_every_zone_that_a_server_can_choose():
    for zone in set(map(zones.find, available_timezones())) - {None}:
        check_labels("every sunday 10am", zone, "en")


def test_a_weekly_label_says_so():
    asker = Asker(zone_named(None), TUESDAY_AT_THREE)
    (offered,) = suggestions("every friday 8pm", asker, None, words_for("en"))
    assert offered.label == "Every Friday, 1 January 2027, 20:00 UTC"
