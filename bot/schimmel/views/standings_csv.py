"""An event's standings as a CSV file that Excel opens properly."""

import csv
import io

from schimmel.events.event import Event
from schimmel.events.standings import standings
from schimmel.text.catalogue import Words
from schimmel.text.markup import tidy
from schimmel.views.panel import Attachment


def results(event: Event, words: Words) -> Attachment:
    text = io.StringIO()
    # Excel splits on the list separator of the reader's own language.
    sheet = csv.writer(text, delimiter=words("csv-separator"), quoting=csv.QUOTE_NONNUMERIC)
    nights = [words("csv-night", night=night.number) for night in event.nights]
    sheet.writerow(
        [*words.options("csv-columns"), *(nights if event.series else [words("csv-final")])]
    )
    for place, row in enumerate(standings(event), 1):
        last = row.nights if event.series else [row.final]
        # As a bare number, Excel would round an id to 15 digits.
        name, user = _as_text(row.name), f"<@{row.id}>"
        sheet.writerow([place, name, user, row.points, row.chips, row.games, *last])
    # The byte order mark is what tells Excel that the file is UTF-8.
    return Attachment("results.csv", text.getvalue().encode("utf-8-sig"), words("csv-alt"))


def _as_text(name: str) -> str:
    """Excel reads a formula, a number or a date into anything that does not start with a letter."""
    # An Excel that splits on the other separator would find the start of a cell behind it.
    name = tidy(name).strip().replace(";", "；").replace(",", "，")
    return name if name[:1].isalpha() else f"'{name}"
