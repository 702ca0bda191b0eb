import inspect
from collections import Counter

import pytest

from schimmel.views import clicks

RELEASED = {
    "join:0123:50": clicks.Join("0123", 50),
    "start:g": clicks.Start("g"),
    "computer:g:2": clicks.AddComputer("g", 2),
    "leave:g": clicks.Leave("g"),
    "bid:g:0:5": clicks.Bid("g", 0, 5),
    "pass:g:4": clicks.Pass("g", 4),
    "roll:g:17": clicks.Roll("g", 17),
    "again:g": clicks.PlayAgain("g"),
    "friendly:50:classic:open:3:quick": clicks.OpenFriendly(50, "classic", "open", 3, "quick"),
    "rules": clicks.ShowRules(),
    "ranks:wins:0": clicks.Ranks("wins", 0),
    "replay:g:2": clicks.Replay("g", 2),
    "enter:e": clicks.Enter("e"),
    "withdraw:e": clicks.Withdraw("e"),
    "place:e": clicks.MyPlace("e"),
    "send-data": clicks.SendData(),
    "ask-erase": clicks.AskToErase(),
    "erase": clicks.Erase(),
}


@pytest.mark.parametrize(("id", "click"), RELEASED.items())
def test_a_released_id_keeps_its_meaning(id, click):
    assert (clicks.read(f"schimmel:{id}"), click.id) == (click, f"schimmel:{id}")


@pytest.mark.parametrize("id", ["", "schimmel", "other:rules", "schimmel:x", "schimmel:roll:g:x"])
def test_any_other_id_is_no_click(id):
    assert clicks.read(id) is None


async def test_every_click_has_exactly_one_handler(club):
    methods = [one for cog in club.bot.cogs.values() for _, one in inspect.getmembers(type(cog))]
    handled = Counter(method.handles for method in methods if hasattr(method, "handles"))
    assert handled == Counter(clicks.Click.__subclasses__())
    assert set(club.bot.get_cog("Dispatch")._handlers) == set(handled)


def test_an_id_with_an_amount_of_zero_keeps_it():
    assert clicks.Join("g", stake=0).id == "schimmel:join:g:0"
