from schimmel.game.state import Player
from tests.rigs.games import showing
from tests.rigs.reading import ENGLISH


def test_computers_and_erased_players_are_named_by_the_catalogue():
    players = [Player("cpu:1", "widow", 0), Player("erased:1", "", 0), Player("1", "widow", 0)]
    assert ENGLISH.bare_names(players) == ("The Widow", "a former player", "widow")


def test_all_eight_dice_lie_in_their_places():
    assert ENGLISH.icons.dice(showing(["bell"])) == "⬜ ⬜ ⬜ ⬜ ⬜ ⬜ ⬜ 🔔"


def test_a_list_of_throws_shows_only_the_faces_or_one_blank():
    assert ENGLISH.icons.faces(showing(["hammer", "bell"])) == "🔨 🔔"
    assert ENGLISH.icons.faces(showing([])) == "⬜"
