import csv
import io

import pytest

from schimmel.text.catalogue import words_for
from schimmel.views.standings_csv import results
from tests.rigs.events import event_with, with_entrant


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("de", ";"), ("he", ",")])
@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("שרה", "שרה"),
        ('say "hi"', 'say "hi"'),
        ("=1+1", "'=1+1"),
        ("\t+1", "'+1"),
        ("-1", "'-1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("＝1", "'＝1"),
        ("3/4", "'3/4"),
        ("a;=1,=2", "a；=1，=2"),
    ],
)
def test_names_reach_excel_as_text(name, cell, language, separator):
    event = with_entrant(event_with([{"1": 60, "2": 40}]), "1", name=name)
    data = results(event, words_for(language)).data
    head, first, _ = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert first == ["1", cell, "<@1>", "60", "10", "1"]
    assert len(head) == len(first)


def test_a_series_has_a_column_for_each_night():
    data = results(event_with([{"1": 60, "2": 40}], nights=2), words_for("en")).data
    head, first, _ = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert head[-2:] == ["Night 1", "Night 2"]
    assert len(head) == len(first)
