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
    nights = plan.schedule.nights_not_left_out if plan.series else []
    night_columns = [words("event-one-night", night=night) for night in nights]
    sheet.writerow([*words.options("csv-columns"), *night_columns])
    for row in standings(event):
        user = f"<@{row.id}>"  # Excel would round a bare id to 15 digits
        by_night = [row.points_by_night[night] for night in nights]
        sheet.writerow(
            [row.place, _as_text(row.name), user, row.points, row.chips, row.games, *by_night]
        )
    # The byte order mark is what tells Excel that the file is UTF-8.
    return Attachment("results.csv", text.getvalue().encode("utf-8-sig"), words("csv-alt"))


def _as_text(name: str) -> str:
    """Return a name in which Excel finds no formula, number or date, and no second cell."""
    # An Excel that splits on the other separator would find the start of a cell behind it.
    name = tidy(name).strip().replace(";", "；").replace(",", "，")
    return name if name[:1].isalpha() else f"'{name}"
