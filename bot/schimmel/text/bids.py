"""Reads a chat message as a bid, a pass or a throw, in any of the bot's languages.

Only a message that is a bid from end to end counts: money never moves on a guess. Every step is
one pass over the text, so the time is linear in its length.
"""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from schimmel.game.actions import Bid, Pass, Reckoning, Roll
from schimmel.game.refusal import Refusal, Why, refuse
from schimmel.text.catalogue import LANGUAGES, Words, words_for

_HUGE = 10**6  # stands for any amount that no purse holds
_COIN_EMOJI = re.compile(r"<a?:\w{0,32}(?:coin|gold|gelt|money)\w{0,32}:\d{1,20}>|[🪙💰💵💶💲]")
_MENTION = re.compile(r"<@[!&]?([0-9]{1,20})>")
_MARKUP = re.compile(r"[*_`]|\|\||^#{1,3} |^-# ")
_WHOLE = re.compile(r"([+-]?) ?([0-9]+)")
_THOUSANDS = re.compile(r"\+?(?:[1-9][0-9]{0,2}(?:[,' ][0-9]{3})+|[0-9]+(?:[.,][0-9]+)? ?[km])")
_FRACTION = re.compile(r"[+-]?(?:[0-9]*(?:[.,][0-9]+)+|[0-9]* ?[½¼¾])")
_LOOKALIKES = {"−": "-", "–": "-", "➕": "+", "’": "'", "٫": ",", "٬": ",", "。": ".", "🔟": "10"}


@dataclass(frozen=True)
class _Vocabulary:
    passes: set[str]
    rolls: set[str]
    all_in: set[str]
    numbers: dict[str, int]
    lead: re.Pattern[str]
    unit: re.Pattern[str]
    manners: re.Pattern[str]


def read_move(
    text: str, by: str, written: float, names: Collection[int], words: Words
) -> Bid | Pass | Roll | Refusal | None:
    """None is ordinary chat. `names` are the ids by which the bot can be mentioned."""
    text = _normalise(_MENTION.sub(lambda found: " " if int(found[1]) in names else found[0], text))
    bare = _vocabulary().manners.sub("", text.rstrip("? "))
    if bare in words.options("typed-only-chat"):
        return None
    move = _read(bare, by, written)
    if not text.endswith("?"):
        return move
    if isinstance(move, Bid) and move.reckoning is Reckoning.EXACTLY:
        return refuse(Why.UNSURE, amount=move.amount)
    return None


def _read(text: str, by: str, written: float) -> Bid | Pass | Roll | Refusal | None:
    known = _vocabulary()
    if _squeeze(text.lstrip("!/.")) in known.rolls or set(text) - {" "} == {"🎲"}:
        return Roll(by)
    if _squeeze(text) in known.passes:
        return Pass(by, written=written)
    text = known.lead.sub("", text, count=1)
    text = known.unit.sub("", text, count=1).strip()
    if _squeeze(text) in known.all_in:
        return Bid(by, 0, Reckoning.ALL_IN, written=written)
    if text[:1].isalpha() and (spelt := known.numbers.get(_squeeze(text))) is not None:
        return Bid(by, spelt, written=written)
    if whole := _WHOLE.fullmatch(text):
        sign, digits = whole[1], whole[2].lstrip("0") or "0"
        amount = int(digits) if len(digits) < 7 else _HUGE
        reckoning = Reckoning.MORE if sign == "+" else Reckoning.EXACTLY
        return Bid(by, -amount if sign == "-" else amount, reckoning, written=written)
    if _THOUSANDS.fullmatch(text):
        return Bid(by, _HUGE, written=written)
    return refuse(Why.NOT_WHOLE) if _FRACTION.fullmatch(text) else None


def _normalise(text: str) -> str:
    text = "".join(map(_plain_letter, _COIN_EMOJI.sub(" ", text.casefold())))
    # Markup becomes a space, so that 2*3 and 1_0 do not run together into a number.
    return " ".join(_MARKUP.sub(" ", text.strip()).split()).rstrip(".!… ")


def _plain_letter(letter: str) -> str:
    category = unicodedata.category(letter)
    if category in ("Cf", "Mn", "Me"):  # direction marks, vowel points, accents, keycap frames
        return ""
    if category == "Nd":
        return str(unicodedata.decimal(letter))
    if category == "Sc":
        return " "
    if "！" <= letter <= "～":
        return unicodedata.normalize("NFKC", letter)
    return _LOOKALIKES.get(letter) or unicodedata.normalize("NFD", letter)[0]


def _squeeze(phrase: str) -> str:
    return phrase.replace(" ", "").replace("-", "").replace("'", "")


@cache
def _vocabulary() -> _Vocabulary:
    catalogues = [words_for(language) for language in LANGUAGES]

    def phrases(key: str) -> list[str]:
        found = {_normalise(phrase) for words in catalogues for phrase in words.options(key)}
        return sorted(found, key=len, reverse=True)

    leads, units, openers, courtesies = (
        "|".join(re.escape(phrase).replace("'", "'?") for phrase in phrases(f"typed-{key}"))
        for key in ("bid", "coins", "openers", "courtesies")
    )
    return _Vocabulary(
        passes=set(map(_squeeze, phrases("typed-pass"))),
        rolls=set(map(_squeeze, phrases("typed-roll"))),
        all_in=set(map(_squeeze, phrases("typed-all-in"))),
        numbers={
            _squeeze(_normalise(name)): number
            for words in catalogues
            for name, number in words.numbers().items()
        },
        lead=re.compile(rf"^/?(?:{leads}) ?:? ?"),
        unit=re.compile(rf"(?:{units})$"),
        manners=re.compile(
            rf"^(?:(?:{openers})[,.!…]{{0,3}} ){{1,2}}|(?:,? (?:{courtesies})){{1,2}}$"
        ),
    )
