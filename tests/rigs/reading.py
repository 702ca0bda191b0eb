"""Reads what a view has drawn as a player would: without bold type and invisible marks."""

import re

from schimmel.text.catalogue import words_for
from schimmel.views.icons import Icons
from schimmel.views.theme import Theme

ENGLISH = Theme(words_for("en"), Icons())


def seen(text):
    return re.sub(r"\*\*|[\u2066-\u2069]", "", text).replace("\xa0", " ")


def text_of(panel):
    return seen("\n".join([*panel.sections, panel.footer]))


def lines_of(panel):
    return text_of(panel).splitlines()


def labels_of(message):
    return [button.label for button in message.buttons]
