"""The buttons that turn a page."""

from collections.abc import Callable

from schimmel.views import clicks
from schimmel.views.panel import Button
from schimmel.views.theme import Theme


def pager(
    click: Callable[[int], clicks.Click], page: int, pages: int, theme: Theme
) -> tuple[Button, ...]:
    """Return Back, the page's number and Next, or nothing if there is only one page.

    Pages count from 1, and `click` makes the click that asks for one.
    """
    if pages == 1:
        return ()
    words = theme.words
    return (
        Button(words("button-back"), click(page - 1), disabled=page == 1),
        Button(words("button-page", page=page, pages=pages), click(page), disabled=True),
        Button(words("button-next"), click(page + 1), disabled=page == pages),
    )
