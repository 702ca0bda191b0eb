"""Reads a chat message as a bid, a pass or a throw, in any language that is read there.

Only a message that is a bid from end to end counts: money never moves on a guess. Every step is
one pass over the text, so the time is linear in its length.
"""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from itertools import dropwhile

from schimmel.game.actions import Bid, Pass, Reckoning, Roll
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.text.catalogue import Languages, Words, languages_read, words_for
from schimmel.text.markup import without_emoji

_MOST_DIGITS = 6  # a longer number is not worth converting
_HUGE_COINS = 1_000_000  # stands for any amount that no purse holds

_COIN_EMOJI = re.compile(r"<a?:\w{0,32}(?:coin|gold|gelt|money)\w{0,32}:\d{1,20}>|[🪙💰💵💶💲]")
_EMOJI_OR_QUOTE = re.compile(
    r"<a?: ?[\w ]{1,32}:\d{1,20}>"  # a server's own, in which any _ has become a space
    r'|["“”„«»‘]'
    r"|(?<=\w)[:;]-?[()]{1,3}$"  # a smiley with no space before it
)
_SMILEY = re.compile(r"[:;=]'?-?(?:[()]{1,4}|[dpo])|<3|\^\^")
# A hyphen after a Hebrew prefix is no minus, and a quote within a word marks an abbreviation.
_HEBREW_HYPHEN = re.compile("(?<=[א-ת])[-־]")
_HEBREW_ABBREVIATION = re.compile('(?<=[א-ת])["״”](?=[א-ת])')
_MENTION = re.compile(r"<@[!&]?(?P<id>[0-9]{1,20})>")
_MARKUP = re.compile(r"[*_`]|\|\||^#{1,3} |^-# ")
# 12, +5, -3
_WHOLE = re.compile(r"(?P<sign>[+-]?) ?(?P<digits>[0-9]+)")
# 1,000 or 1.5k
_THOUSANDS = re.compile(r"\+?(?:[1-9][0-9]{0,2}(?:[,' ][0-9]{3})+|[0-9]+(?:[.,][0-9]+)? ?[km])")
# 12.5 or 12½
_FRACTION = re.compile(r"[+-]?(?:[0-9]*(?:[.,][0-9]+)+|[0-9]* ?[½¼¾])")

_LOOKALIKES = {
    "−": "-",
    "–": "-",
    "➕": "+",
    "’": "'",
    "٫": ",",
    "٬": ",",
    "。": ".",
    "🔟": "10",
    "➖": "-",
    "❓": "?",
    "❔": "?",
    "⁉": "?",
}
# Unicode's categories.
_MARKS = ("Cf", "Mn", "Me")  # direction marks, vowel points, accents and keycap frames
_DIGIT = "Nd"
_CURRENCY_SIGN = "Sc"


class Wish(StrEnum):
    """Its words are `typed-NAME` in the catalogues."""

    HELP = auto()
    JOIN = auto()
    AGAIN = auto()


@dataclass(frozen=True)
class _Vocabulary:
    """What people type, in some languages at once. The sets and `numbers` hold squeezed phrases."""

    passes: set[str]
    rolls: set[str]
    all_in: set[str]
    laughter: set[str]
    wishes: dict[str, Wish]
    numbers: dict[str, int]
    before_amount: re.Pattern[str]  # "I bid"
    raising: re.Pattern[str]  # "raise 2"
    after_amount: re.Pattern[str]  # "coins"
    greeting: re.Pattern[str]  # before a wish. "hi 5" is no bid.
    manners: re.Pattern[str]  # "ok" at the start, and "please" at the end


def read_move(
    text: str, by: str, written: float, names: Collection[int], words: Words
) -> Bid | Pass | Roll | Refusal | None:
    """Return the move that a message makes, or None if it is ordinary chat.

    A near miss, like "12.5" or "7?", gives a refusal. `names` are the ids by which the bot can be
    mentioned, and `words` are in the server's language.
    """
    known = _vocabulary(languages_read(words.language))
    text = _normalise(_without_mentions(text, of=names))
    has_dice = "🎲" in text
    text = _undecorated(text, known)
    if has_dice and not text:
        return Roll(by)
    phrase = known.manners.sub("", text.rstrip("? "))
    if phrase in words.options("typed-only-chat"):  # "elf" is eleven only in German
        return None
    move = _read_phrase(phrase, by, written, known)
    is_question = text.endswith("?")
    if not is_question:
        return move
    if isinstance(move, Bid) and move.reckoning is Reckoning.EXACTLY:
        return refuse(Why.UNSURE, amount=move.amount)
    return None


def read_wish(text: str, names: Collection[int], words: Words) -> Wish | None:
    """Return what a message asks for that is no move, if the whole of it is such a word."""
    known = _vocabulary(languages_read(words.language))
    text = _undecorated(_normalise(_without_mentions(text, of=names)), known)
    text = known.greeting.sub("", text)
    return known.wishes.get(_squeeze(known.manners.sub("", text.rstrip("? ")).lstrip("!/.")))


def _undecorated(text: str, known: _Vocabulary) -> str:
    """Drop emoji and quotes, and any smileys and laughter at either end."""
    words = _EMOJI_OR_QUOTE.sub(" ", without_emoji(text)).split()

    def is_decoration(word: str) -> bool:
        return word.strip(",.!") in known.laughter or _SMILEY.fullmatch(word) is not None

    from_the_first = list(dropwhile(is_decoration, words))
    to_the_last = list(dropwhile(is_decoration, reversed(from_the_first)))
    return " ".join(reversed(to_the_last)).rstrip(",.!… ").strip("'")


def _read_phrase(
    phrase: str, by: str, written: float, known: _Vocabulary
) -> Bid | Pass | Roll | Refusal | None:
    without_command_prefix = _squeeze(phrase.lstrip("!/."))
    if without_command_prefix in known.rolls:
        return Roll(by)
    if without_command_prefix in known.passes:
        return Pass(by, written=written)
    if raised := known.raising.fullmatch(phrase):
        return refuse(Why.RAISE_UNCLEAR, amount=_coins(raised["digits"]))
    amount = known.before_amount.sub("", phrase, count=1)
    amount = known.after_amount.sub("", amount, count=1)
    return _read_amount(amount.strip(), by, written, known)


def _read_amount(text: str, by: str, written: float, known: _Vocabulary) -> Bid | Refusal | None:
    squeezed = _squeeze(text)
    if squeezed in known.all_in:
        return Bid(by, amount=0, reckoning=Reckoning.ALL_IN, written=written)
    # Squeezing drops a minus sign, and "-five" is no bid of five.
    if squeezed in known.numbers and text[0].isalpha():
        return Bid(by, known.numbers[squeezed], written=written)
    if whole := _WHOLE.fullmatch(text):
        coins = _coins(whole["digits"])
        if whole["sign"] == "+":
            return Bid(by, coins, Reckoning.MORE, written=written)
        if whole["sign"] == "-":
            return Bid(by, -coins, written=written)
        return Bid(by, coins, written=written)
    if _THOUSANDS.fullmatch(text):
        return Bid(by, _HUGE_COINS, written=written)
    if _FRACTION.fullmatch(text):
        return refuse(Why.NOT_WHOLE)
    return None


def _coins(digits: str) -> int:
    significant = digits.lstrip("0") or "0"
    if len(significant) > _MOST_DIGITS:
        return _HUGE_COINS
    return int(significant)


def _without_mentions(text: str, *, of: Collection[int]) -> str:
    def replacement(mention: re.Match[str]) -> str:
        if int(mention["id"]) in of:
            return " "
        return mention[0]

    return _MENTION.sub(replacement, text)


def _normalise(text: str) -> str:
    """Return the text in plain small letters and digits, with single spaces and no full stop."""
    text = _COIN_EMOJI.sub(" ", text.casefold())
    text = "".join(map(_plain_letter, text))
    text = _HEBREW_ABBREVIATION.sub("", _HEBREW_HYPHEN.sub(" ", text))
    # Markup becomes a space, so that 2*3 and 1_0 do not run together into a number.
    text = _MARKUP.sub(" ", text.strip())
    text = " ".join(text.split())
    return text.rstrip(".!… ")


def _plain_letter(letter: str) -> str:
    category = unicodedata.category(letter)
    if category in _MARKS:
        return ""
    if category == _DIGIT:
        return str(unicodedata.decimal(letter))
    if category == _CURRENCY_SIGN:
        return " "
    if "！" <= letter <= "～":  # the full-width forms of ASCII
        return unicodedata.normalize("NFKC", letter)
    if letter in _LOOKALIKES:
        return _LOOKALIKES[letter]
    return unicodedata.normalize("NFD", letter)[0]  # without its accent


def _squeeze(phrase: str) -> str:
    """Drop what people type in many ways, so that "all in", "all-in" and "allin" are equal."""
    return phrase.replace(" ", "").replace("-", "").replace("'", "")


@cache
def _vocabulary(languages: Languages) -> _Vocabulary:
    bid = _any_phrase("typed-bid", languages)
    coins = _any_phrase("typed-coins", languages)
    opener = _any_phrase("typed-openers", languages)
    courtesy = _any_phrase("typed-courtesies", languages)
    leading_openers = rf"^(?:(?:{opener})[,.!…]{{0,3}} ){{1,2}}"
    trailing_courtesies = rf"(?:,? (?:{courtesy})){{1,2}}$"
    return _Vocabulary(
        passes=_squeezed_phrases("typed-pass", languages),
        rolls=_squeezed_phrases("typed-roll", languages),
        all_in=_squeezed_phrases("typed-all-in", languages),
        laughter=_phrases("typed-laughter", languages),
        wishes={
            phrase: wish
            for wish in Wish
            for phrase in _squeezed_phrases(f"typed-{wish}", languages)
        },
        numbers=_squeezed_numbers(languages),
        before_amount=re.compile(rf"^[!/.]?(?:{bid}) ?:? ?"),
        raising=re.compile(rf"(?:{_any_phrase('typed-raise', languages)}) (?P<digits>[0-9]+)"),
        after_amount=re.compile(rf"(?:{coins})$"),
        greeting=re.compile(rf"^(?:{_any_phrase('typed-greetings', languages)})[,.!…]{{0,3}} "),
        manners=re.compile(f"{leading_openers}|{trailing_courtesies}"),
    )


def _phrases(key: str, languages: Languages) -> set[str]:
    """Return the phrases that these catalogues list under `key`, normalised."""
    phrases = set[str]()
    for language in languages:
        phrases.update(_normalise(phrase) for phrase in words_for(language).options(key))
    return phrases


def _any_phrase(key: str, languages: Languages) -> str:
    """Return a pattern for the longest of those phrases, with or without its apostrophes."""
    longest_first = sorted(_phrases(key, languages), key=len, reverse=True)
    return "|".join(re.escape(phrase).replace("'", "'?") for phrase in longest_first)


def _squeezed_phrases(key: str, languages: Languages) -> set[str]:
    return {_squeeze(phrase) for phrase in _phrases(key, languages)}


def _squeezed_numbers(languages: Languages) -> dict[str, int]:
    numbers = {}
    for language in languages:
        for spelling, number in words_for(language).numbers().items():
            numbers[_squeeze(_normalise(spelling))] = number
    return numbers
