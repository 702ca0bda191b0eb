import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from schimmel.game.actions import Bid, Pass, Roll
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.text.bids import Wish, read_move, read_wish
from schimmel.text.catalogue import LANGUAGES, words_for
from tests.rigs.games import bidding

seeded = settings(derandomize=True, max_examples=400, deadline=None, database=None)


def read(text, language="en"):
    return read_move(text, "2", 0, [99, 98], words_for(language))


def outcome(text, language="en"):
    """What comes of it from a player with 50 coins, when the standing bid is 4."""
    typed = read(text, language)
    after = bidding().do(Bid("1", 4)).attempt(typed) if isinstance(typed, Bid) else typed
    return after if after is None or isinstance(after, Refusal | Pass) else after.lot.price


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "text",
    [
        *("12", "12.", "12!", "012", "**12**", "`12`", "__12__", "||12||", "```12```", "# 12"),
        *("12 coins", "$12", "12€", "₪12", "12🪙", "12 💰", "12 <:gold_coin:123>", " 12\n"),
        *("bid 12", "Bid: 12", "I bid 12", "I’ll bid 12 coins!", "/bid 12", "twelve", "TWELVE"),
        *("<@99> 12", "<@!99> 12", "12 <@99>", "<@&98> 12"),
        *("١٢", "۱۲", "१२", "１２", "𝟏𝟐", "1️⃣2️⃣", "\u200f12\u200e", "\u206612\u2069", "12\xa0"),
        *("12 מטבעות", "מציע 12", "שתים עשרה", "12 Münzen", "ich biete 12", "zwölf", "zwoelf"),
        *("ok 12", "12 pls", "ill do 12", "OK, I'll go 12 then", "na gut 12 bitte", "יאללה 12"),
        *("+8", "+ 8", "＋８", "bid +8"),
    ],
)
def test_ways_to_bid_twelve(text, language):
    assert outcome(text, language) == 12


@pytest.mark.parametrize("text", ["twenty-one", "twenty one", "einundzwanzig", "עשרים ואחת"])
def test_compound_number_words(text):
    assert outcome(text) == 21


@pytest.mark.parametrize("text", ["all in", "all-in", "ALL IN!", "allin", "אול אין"])
def test_all_in(text):
    assert outcome(text) == 50


@pytest.mark.parametrize(
    "text",
    [
        "pass",
        "Pass.",
        "**pass**",
        "I pass",
        "passe",
        "פאס",
        "פָּאס",
        "fold",
        "skip",
        "im out",
        "I’m out!",
        "weiter",
        "bin raus",
        "עובר",
        "ok pass",
    ],
)
def test_passing(text):
    assert outcome(text) == Pass("2", written=0)


@pytest.mark.parametrize(
    ("texts", "refusal"),
    [
        (["1,000", "1 000", "1'000", "1k", "1.5K", "9" * 40], refuse(Why.TOO_HIGH, most=50)),
        (["9" * 4000, "١٬٠٠٠", "1\u202f000", "+47"], refuse(Why.TOO_HIGH, most=50)),
        (["12.5", "12,5", "1.000", ".5", "12½", "$12.50"], refuse(Why.NOT_WHOLE)),
        (["0", "-5", "−5", "4", "+0", "zero"], refuse(Why.TOO_LOW, least=5)),
    ],
)
def test_amounts_that_are_refused(texts, refusal):
    assert {text: outcome(text) for text in texts} == dict.fromkeys(texts, refusal)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "12 is too much",
            "back in 5",
            "12 or 13?",
            "ok",
            "ok 6 or 7",
            "no 6",
            "fold the laundry",
            "roll with it",
            "pass?",
            "12:30",
            "²",
            "1²",
            "1e3",
            "1_0",
        ),
        *("https://b.example/12", "I pass the salt", "", " ", "bid", "coins", "2*3", "1 2"),
        *("~~12~~", "> 12", "<@5> 12", "<@12>", "<:smile:12>", "12%", "12/13", "12-13", "0x12"),
        *("12\n13", "elf", "Ⅻ", "not 12", "12th", "passed", "all in all", "--5", "1+2"),
    ],
)
def test_chat_is_not_a_bid(text):
    assert read(text) is None


def test_a_question_is_no_bid():
    assert read("7?") == read("ok 7 ?") == refuse(Why.UNSURE, amount=7)


@pytest.mark.parametrize("text", ["roll", "!roll", "Roll!", "🎲", "🎲🎲", "würfeln", "מטילה"])
def test_throwing(text):
    assert read(text) == Roll("2")


def test_a_number_word_that_is_chat_in_english_bids_in_its_own_language():
    assert outcome("elf", "de") == 11


@seeded
@given(st.text(max_size=4000) | st.text("0129 ,.+-*_`k$<@>:!bid١🪙\u200f²½\n", max_size=12))
def test_no_text_makes_it_raise(text):
    typed = read(text)
    assert typed is None or isinstance(typed, Bid | Pass | Roll | Refusal)
    assert not isinstance(typed, Bid) or abs(typed.amount) <= 10**6


@seeded
@given(
    amount=st.integers(0, 999),
    zero=st.sampled_from("0٠۰०０๐"),
    wrap=st.sampled_from(["{}", "**{}**", "bid {}", "${}", "{} coins!", "\u200f{}\u200e"]),
    chat=st.sampled_from(["maybe", "never", "nicht", "לא"]),
)
def test_any_script_reads_as_its_number_and_any_other_word_makes_it_chat(amount, zero, wrap, chat):
    text = wrap.format("".join(chr(ord(zero) + int(digit)) for digit in str(amount)))
    assert read(text) == Bid("2", amount, written=0)
    assert read(f"{text} {chat}") is read(f"{chat} {text}") is None


@pytest.mark.parametrize("text", ["+5?", "all in?", "roll?"])
def test_any_other_question_is_chat(text):
    assert read(text) is None


def test_a_minus_before_a_number_word_is_not_dropped():
    assert read("-five") is None


def test_a_number_too_long_to_convert_is_just_too_high():
    assert outcome("9" * 5000) == refuse(Why.TOO_HIGH, most=50)


@pytest.mark.parametrize(
    "typed",
    [
        *("12🔥", "12 😈", "12 :)", "12:)", "12 lol", "lol 12", "12 for me", "!bid 12", "“12”"),
        *("'12'", "12 <:big_grin:123>", "👍🏽 12 haha!", "12, xD", "12 חחח", "12 :D"),
    ],
)
def test_emoji_laughter_and_quotes_are_decoration(typed):
    assert read_move(typed, "1", 0, (), words_for("en")) == Bid("1", 12, written=0)


def test_a_pass_and_a_throw_can_be_decorated_too():
    moves = [read_move(one, "1", 0, (), words_for("en")) for one in ("pass 😭", "nope", "Roll 🎲")]
    assert moves == [Pass("1", written=0), Pass("1", written=0), Roll("1")]


@pytest.mark.parametrize(
    "typed", ["1🔥2", "12 lol no", "12 lol 13", "12°", "🔥", "lol", ":)", "8)", "<3", "12 o'clock"]
)
def test_decoration_makes_no_bid_of_what_is_none(typed):
    assert read_move(typed, "1", 0, (), words_for("en")) is None


def test_an_emoji_that_asks_is_a_question_mark():
    assert read_move("12❓", "1", 0, (), words_for("en")).why is Why.UNSURE


def test_dice_beside_other_words_are_no_throw():
    assert read("🎲") == Roll("2")
    assert read("🎲 good luck all") is None


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("מעלה ל-12", Bid("1", 12, written=0)),
        ("עולה ל־12", Bid("1", 12, written=0)),
        ('7 ש"ח', Bid("1", 7, written=0)),
        ("7 ש״ח", Bid("1", 7, written=0)),
        ("אני פאס", Pass("1", written=0)),
        ("מציע -5", Bid("1", -5, written=0)),
        ("hi 5", None),
    ],
)
def test_hebrew_as_it_is_written_and_a_greeting_that_is_no_bid(text, move):
    assert read_move(text, "1", 0, (), words_for("en")) == move


@pytest.mark.parametrize("text", ["hey can I join?", "Hi all, can I play?", "היי, אפשר להצטרף?"])
def test_a_wish_may_begin_with_a_greeting(text):
    assert read_wish(text, (), words_for("en")) is Wish.JOIN
