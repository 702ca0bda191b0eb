"""Commands for an operator to paste, spelt as this operator starts the bot."""


def command(*words: object) -> str:
    """Return the bot's command with these arguments, in backticks."""
    return f"`{' '.join(['schimmel', *map(str, words)])}`"
