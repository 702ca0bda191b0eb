"""An event's standings as a CSV file that Excel opens properly."""

import csv
import io

from schimmel.events.rules.standings import standings
from schimmel.events.state.event import Event
from schimmel.text.catalogue import Words
from schimmel.text.markup import tidy
from schimmel.views.panel import Attachment


def results(event: Event, words: Words) -> Attachment:
    plan = event.plan
    text = io.StringIO()
    # Excel splits on the list separator of the reader's own language.
    sheet = csv.writer(text, delimiter=words("csv-separator"), quoting=csv.QUOTE_NONNUMERIC)
    if plan.series:
        last_columns = [words("event-one-night", night=night.number) for night in plan.nights]
    else:
        last_columns = [words("csv-final")]
    sheet.writerow([*words.options("csv-columns"), *last_columns])
    for place, row in enumerate(standings(event), start=1):
        user = f"<@{row.id}>"  # Excel would round a bare id to 15 digits
        last_cells = row.nights if plan.series else [row.final]
        scores = [row.points, row.chips, row.games, *last_cells]
        sheet.writerow([place, _as_text(row.name), user, *scores])
    # The byte order mark is what tells Excel that the file is UTF-8.
    return Attachment("results.csv", text.getvalue().encode("utf-8-sig"), words("csv-alt"))


def _as_text(name: str) -> str:
    """Return a name in which Excel finds no formula, number or date, and no second cell."""
    # An Excel that splits on the other separator would find the start of a cell behind it.
    name = tidy(name).strip().replace(";", "；").replace(",", "，")
    return name if name[:1].isalpha() else f"'{name}"
