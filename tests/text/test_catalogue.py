import ast
import re
from importlib.resources import files
from itertools import product

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from schimmel.events.holidays import presets
from schimmel.events.rules.refusal import EventRefusal
from schimmel.events.state.posted import News
from schimmel.events.state.schedule import Status
from schimmel.game.options import Pace
from schimmel.game.pieces import Card
from schimmel.game.proof import Flaw
from schimmel.game.refusal import Why
from schimmel.game.state import Character, Ending
from schimmel.game.variants import Auction, Rules
from schimmel.store.rankings import Measure
from schimmel.text.bids import Wish
from schimmel.text.catalogue import LANGUAGES, language_of, words_for
from schimmel.text.markup import plain
from schimmel.text.times import Misread


class Placeholders(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def catalogue(language):
    """Each message's placeholders."""
    source = (files("schimmel_data") / "languages" / f"{language}.ftl").read_text("utf-8")
    entries = parse(source).body
    assert not [entry.content for entry in entries if isinstance(entry, fluent.Junk)]
    messages = [entry for entry in entries if isinstance(entry, fluent.Message)]
    found = {message.id.name: Placeholders(message).names for message in messages}
    assert len(found) == len(messages), "a message stands twice"
    return found


ENGLISH = catalogue("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_has_every_message_with_the_same_placeholders(language):
    assert catalogue(language) == ENGLISH


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_formats_and_fits_its_place(language):
    for (key, names), number in product(ENGLISH.items(), (0, 1, 2, 20)):
        text = words_for(language)(key, **dict.fromkeys(names, number))
        longest = {"command": 100, "option": 100, "button": 30}.get(key.partition("-")[0], 1000)
        assert len(text) <= longest, key
        assert text or key.startswith("typed-")


SOURCES = [
    ast.parse(source.read_text("utf-8"))
    for package in ("schimmel", "schimmel_cogs")
    for source in files(package).rglob("*.py")
]


def test_every_message_that_the_code_names_exists_and_gets_its_values():
    calls = [
        node
        for source in SOURCES
        for node in ast.walk(source)
        if isinstance(node, ast.Call)
        and re.search(r"(words|words\.say|\bDeclined|self\.note)$", ast.unparse(node.func))
    ]
    named = [
        (arg.value, call) for call in calls for arg in call.args if isinstance(arg, ast.Constant)
    ]
    assert len(named) > 200
    for key, call in named:
        given = {keyword.arg for keyword in call.keywords}
        assert ENGLISH[key] == given or None in given, key


FAMILIES = {
    "refusal": [*Why, *EventRefusal, *Misread],
    "news": set(News) - {News.ROLE, News.TABLE_RESULT, News.PLAYED},
    "left-out": set(Status) - {Status.PLANNED, Status.PLAYED},
    "terms": [*Rules, *Auction, *Pace],
    "card": Card,
    "about": Card,
    "symbol": [Card.HAMMER, Card.BELL, Card.HAMMER_AND_BELL],
    "holiday": presets(),
    "flaw": Flaw,
    "character": Character,
    "talk": [f"{character}-{n}" for character in Character for n in (1, 2, 3)],
    "rules-blank": Rules,
    "rules-auction": Auction,
    "button-auction": Auction,
    "button-pace": Pace,
    "button-by": Measure,
    "leaderboard": Measure,
    "coins": ["grant", "take"],
    "typed": Wish,
}
OF_FAMILIES = {f"{family}-{one}" for family, members in FAMILIES.items() for one in members}


def test_every_reason_and_piece_has_its_words():
    assert set(ENGLISH) >= OF_FAMILIES
    assert all({f"ending-{one}", f"cancelled-{one}"} & set(ENGLISH) for one in Ending)


async def test_there_is_no_message_that_nothing_shows(club):
    nodes = [node for source in SOURCES for node in ast.walk(source)]
    shown = OF_FAMILIES | {node.value for node in nodes if isinstance(node, ast.Constant)}
    shown |= {f"{family}-{one}" for family in ("ending", "cancelled") for one in Ending}
    shown |= {f"permission-{one}" for one in _permissions_named_by_the_cogs(nodes)}
    for command in club.bot.tree.walk_commands():
        shown.add(f"command-{command.qualified_name.replace(' ', '-')}")
        shown |= {f"option-{option.name}" for option in getattr(command, "parameters", ())}
    assert set(ENGLISH) - shown == set()


def _permissions_named_by_the_cogs(nodes):
    lists = [
        node
        for node in nodes
        if (isinstance(node, ast.Call) and ".require_" in ast.unparse(node.func))
        or (isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "_NEEDED_TO_PLAY")
    ]
    return {part.value for one in lists for part in ast.walk(one) if isinstance(part, ast.Constant)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_names_the_buttons_by_their_present_labels(language):
    words = words_for(language)
    labels = {words(key) for key in ENGLISH if key.startswith("button-") and not ENGLISH[key]}
    for key in ("help-no-game", "help-lobby", "help-throws"):
        named = re.findall(r"\*\*(.*?)\*\*", words(key))
        assert named and set(named) <= labels, key


def test_plurals_follow_each_languages_rules():
    assert [words_for("en")("event-points", points=n) for n in (1, 2)] == ["1 point", "2 points"]
    assert [words_for("de")("event-points", points=n) for n in (1, 2)] == ["1 Punkt", "2 Punkte"]
    assert words_for("he")("pay-takes", amount=1, name="x").startswith("מטבע אחד עובר")


def test_each_hebrew_line_is_isolated_behind_its_markup():
    assert words_for("he").lines("## a", "b") == "## \u200f\u2067a\u2069\n\u200f\u2067b\u2069"


def test_a_countdown_stands_outside_any_hebrew_sentence():
    for key in (key for key, names in ENGLISH.items() if "clock" in names):
        text = words_for("he")(key, **dict.fromkeys(ENGLISH[key], "0") | {"clock": "CLOCK"})
        assert re.search(r"(^|· )CLOCK$", text, re.MULTILINE), key


def test_numbers_are_written_as_the_language_does():
    assert [words_for(one).signed(-1234.56, 1)[1:-1] for one in ("en", "de")] == [
        "−1,234.6",
        "−1.234,6",
    ]


def test_commands_are_linked_but_not_in_code_or_in_a_name():
    words = words_for("en").linking({"settings": 3, "schimmel": 1, "event move": 2})
    assert words("refusal-no_table").endswith("</schimmel:1>.")
    assert words("refusal-event_too_few").endswith("</event move:2>.")
    assert "<" not in words("help-language") + words("turn", name=plain("/schimmel"))


@pytest.mark.parametrize("name", ["{name}", "{0.x", "}{", "\x02name\x03", "/schimmel", ""])
def test_text_goes_into_a_phrase_just_as_it_is(name):
    words = words_for("en").linking({"schimmel": 1})
    assert words("turn", name=name) == f"{name} to throw"


def test_a_signed_number_shows_a_gain_a_loss_or_neither():
    signed = [words_for("en").signed(number)[1:-1] for number in (3, -3, 0.4)]
    assert signed == ["+3", "−3", "±0"]


def test_what_people_type_is_never_linked():
    assert "/pass" in words_for("en").linking({"pass": 1}).options("typed-pass")


def test_with_no_commands_known_nothing_is_linked():
    assert words_for("en").linking({})("refusal-no_table").endswith(" /schimmel.")


def test_a_missing_value_is_an_error_that_names_the_message():
    with pytest.raises(ValueError, match=r"en\.ftl, turn"):
        words_for("en")("turn")


def test_a_locale_gives_its_language_or_else_english():
    assert [language_of(locale) for locale in ("de", "en-GB", "fr")] == ["de", "en", "en"]
