"""Settings: from the environment, then from `.env` in the bot's folder."""

import os
import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from schimmel.cli import env_file
from schimmel.runtime import remedies
from schimmel.runtime.errors import OperatorError
from schimmel.runtime.shards import Shards

WHERE_TOKEN = (
    "The token is at https://discord.com/developers/applications, under your application, Bot, "
    "Reset Token."
)
_DEFAULTS = {
    "DISCORD_TOKEN": "",
    "SCHIMMEL_DATABASE": "data/schimmel.db",
    "SCHIMMEL_BACKUPS": "7",
    "SCHIMMEL_LOG_LEVEL": "info",
    "SCHIMMEL_METRICS_PORT": "",
    "SCHIMMEL_METRICS_HOST": "127.0.0.1",
    "SCHIMMEL_REQUESTS_PER_SECOND": "50",
    "SCHIMMEL_SHARD_COUNT": "",
    "SCHIMMEL_SHARDS": "",
}
# The backups count, so that a bot whose database is lost is not taken for the checkout's.
_SIGNS_OF_A_BOT = (".env", "data/schimmel.db", "data/backups")
# The least and the most that each number may be.
_LIMITS = {
    "SCHIMMEL_BACKUPS": (0, 30),
    "SCHIMMEL_METRICS_PORT": (1, 65535),
    "SCHIMMEL_REQUESTS_PER_SECOND": (5, 10_000),
    "SCHIMMEL_SHARD_COUNT": (1, 4096),
}
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_URL = re.compile(r"(?i)[a-z][a-z0-9+]+://|file:|sqlite3?:")
_VARIABLE = re.compile(r"\$\{[^}]*\}|\$[A-Za-z_]\w*|%[A-Za-z_]\w*%")
_WHOLE_NUMBER = re.compile(r"[0-9]{1,9}")
_SHARD_RANGE = re.compile(r"(?P<first>[0-9]{1,4})(?: ?[-–] ?(?P<last>[0-9]{1,4}))?")

# What people paste in the token's place, and what to tell them.
_NOT_TOKENS = {
    r"(?i).*(your|paste).*token.*": "is still the example's placeholder",
    r"\d{15,22}": "looks like an application id",
    r"[0-9a-f]{64}": "looks like the application's public key",
    r"[\w-]{32}": "looks like a client secret",
    r"(?s).*[^!-~].*": "has a space or a stray character in it",
}
_OTHER_BOTS_TOKEN_NAMES = ("BOT_TOKEN", "DISCORD_BOT_TOKEN")
_MISNAMED_ENV_FILES = (".env.txt", "env", "env.txt", ".env.rtf")
_MISSPELLING_LIKENESS = 0.88  # from 0 to 1: a name this like a setting's is a slip of the finger


@dataclass(frozen=True)
class Config:
    token: str = field(repr=False)
    token_hint: str | None  # what to do, if there is no token but one seems to be misplaced
    database: Path
    backups: int
    requests_a_second: int
    log_level: str
    metrics_port: int | None
    metrics_host: str
    shards: Shards | None
    as_read: dict[str, str]  # with the token masked

    @property
    def token_attempted(self) -> bool:
        """Whether someone has set a token, or has tried to."""
        return bool(self.token or self.token_hint)

    def checked_token(self) -> str:
        """Return the token. Raises OperatorError if there is none, or it is something else."""
        if not self.token:
            usual_remedy = f"Put it in .env, in {folder()}, on a line after `DISCORD_TOKEN=`."
            remedy = self.token_hint or usual_remedy
            raise OperatorError(f"DISCORD_TOKEN is not set. {remedy} {WHERE_TOKEN}")
        for pattern, mistake in _NOT_TOKENS.items():
            if re.fullmatch(pattern, self.token):
                raise OperatorError(f"DISCORD_TOKEN {mistake}. {WHERE_TOKEN}")
        return self.token


def folder() -> Path:
    """Return the bot's folder: the working directory, or else the checkout of `scripts/run`.

    The process stays where it is, so a file that a command names is where the operator is.
    """
    script = remedies.run_script()
    if not script or any(map(os.path.exists, _SIGNS_OF_A_BOT)):
        return Path.cwd()
    return Path(script).resolve().parents[1]


def load() -> Config:
    """Read the settings, and check all but the token. Raises OperatorError for a wrong one."""
    file = env_file.read(folder() / ".env")
    environment = {name.upper(): env_file.unquoted(value) for name, value in os.environ.items()}
    _refuse_misspellings(file=file, environment=environment)
    values = {}
    for name, default in _DEFAULTS.items():
        values[name] = environment.get(name) or file.get(name) or default

    # Discord's documentation shows the token after the word "Bot".
    token = re.sub(r"(?i)^bot\s+", "", values["DISCORD_TOKEN"])
    if token:
        masked_token = f"(hidden, {len(token)} characters)"
        token_hint = None
    else:
        masked_token = ""
        token_hint = _token_hint(file=file, environment=environment)
    log_level = _log_level(values["SCHIMMEL_LOG_LEVEL"])
    # A path that is given in the shell starts from where the shell is.
    base = Path.cwd() if environment.get("SCHIMMEL_DATABASE") else folder()
    database = _database(values["SCHIMMEL_DATABASE"], base, variables=file | environment)
    return Config(
        token=token,
        token_hint=token_hint,
        database=database,
        backups=_number(values, "SCHIMMEL_BACKUPS"),
        requests_a_second=_number(values, "SCHIMMEL_REQUESTS_PER_SECOND"),
        log_level=log_level,
        metrics_port=_optional_number(values, "SCHIMMEL_METRICS_PORT"),
        metrics_host=values["SCHIMMEL_METRICS_HOST"],
        shards=_shards(values),
        as_read=values | {"DISCORD_TOKEN": masked_token, "SCHIMMEL_DATABASE": str(database)},
    )


def _refuse_misspellings(*, file: dict[str, str], environment: dict[str, str]) -> None:
    """Raise OperatorError for a name that is nearly a setting's.

    A misspelt SCHIMMEL_DATABASE would quietly start an empty database.
    """
    unknown_names = {*file, *environment} - {*_DEFAULTS}
    for name in sorted(unknown_names):
        least_likeness = 0 if _is_meant_for_schimmel(name, file) else _MISSPELLING_LIKENESS
        nearest = get_close_matches(name, _DEFAULTS, n=1, cutoff=least_likeness)
        if not nearest:
            continue
        if "_DB" in name:
            meant = "SCHIMMEL_DATABASE"
        elif "TOKEN" in name:
            meant = "DISCORD_TOKEN"
        else:
            meant = nearest[0]
        raise OperatorError(f"{name} is not a setting. Did you mean {meant}?")


def _is_meant_for_schimmel(name: str, file: dict[str, str]) -> bool:
    if not name.startswith("SCHIMMEL"):
        return False
    if name in file:
        return True
    # Others put names into the environment too: Kubernetes adds SCHIMMEL_PORT.
    return name.endswith(("_DB", "_TOKEN"))


def _token_hint(*, file: dict[str, str], environment: dict[str, str]) -> str | None:
    """Look for a token under a wrong name or in a misnamed file, and say how to mend that."""
    for name in (*file, *filter(environment.get, _OTHER_BOTS_TOKEN_NAMES)):
        if "TOKEN" in name:
            return f"{name} is set: rename it to DISCORD_TOKEN."
    for file_name in _MISNAMED_ENV_FILES:
        if (folder() / file_name).is_file():
            return f"There is a file named {file_name}: rename it to .env."
    return None


def _log_level(text: str) -> str:
    level = text.upper()
    if level not in _LOG_LEVELS:
        raise OperatorError("SCHIMMEL_LOG_LEVEL must be debug, info, warning or error.")
    return level


def _database(text: str, base: Path, variables: dict[str, str]) -> Path:
    # Inside double quotes, the \n of C:\new is read as a line break.
    if not text.isprintable():
        raise OperatorError(
            "SCHIMMEL_DATABASE has a backslash inside double quotes. Drop the quotes."
        )
    # A database that is there under the very name that was written is the one that is meant.
    if not os.path.isfile(base / text):  # noqa: PTH113 - Path.is_file raises on a closed folder
        text = _expanded(text, variables)
    database = (base / text).absolute()
    if os.path.isdir(database):  # noqa: PTH112 - Path.is_dir raises on a closed folder
        raise OperatorError(
            f"SCHIMMEL_DATABASE is a folder. Name a file, like {database}/schimmel.db."
        )
    return database


def _expanded(path: str, variables: dict[str, str]) -> str:
    """Fill in `~` and any variables. Raises OperatorError for what would make a stray folder."""

    def value_of(variable: re.Match[str]) -> str:
        value = variables.get(variable[0].strip("${}%").upper())
        if not value:
            raise OperatorError(
                f"SCHIMMEL_DATABASE has {variable[0]}, which is not set. Write the path out."
            )
        return value

    if _URL.match(path):
        raise OperatorError(
            "SCHIMMEL_DATABASE is a URL. Give a file's path, like data/schimmel.db."
        )
    # Unlike pathlib's, this one does not raise for a user who does not exist.
    path = os.path.expanduser(_VARIABLE.sub(value_of, path))  # noqa: PTH111
    if path.startswith("~"):
        raise OperatorError(
            f"SCHIMMEL_DATABASE is {path}, and there is no such home folder. Write the path out."
        )
    return path


def _number(values: dict[str, str], name: str) -> int:
    least, most = _LIMITS[name]
    text = values[name]
    if not _WHOLE_NUMBER.fullmatch(text) or not least <= int(text) <= most:
        raise OperatorError(f"{name} must be a whole number from {least} to {most}.")
    return int(text)


def _optional_number(values: dict[str, str], name: str) -> int | None:
    if not values[name]:
        return None
    return _number(values, name)


def _shards(values: dict[str, str]) -> Shards | None:
    """Return the shards that the operator chose, or None to leave them to Discord."""
    count = _optional_number(values, "SCHIMMEL_SHARD_COUNT")
    chosen = values["SCHIMMEL_SHARDS"]
    if count is None:
        if chosen:
            raise OperatorError(
                "SCHIMMEL_SHARDS needs SCHIMMEL_SHARD_COUNT, the total of all processes."
            )
        return None
    if not chosen:
        return Shards(count, range(count))
    return Shards(count, _shard_range(chosen, count))


def _shard_range(text: str, count: int) -> range:
    found = _SHARD_RANGE.fullmatch(text)
    if found:
        first = int(found["first"])
        last = int(found["last"] or first)
        if first <= last < count:
            return range(first, last + 1)
    raise OperatorError(f"SCHIMMEL_SHARDS must be one shard or a range, within 0-{count - 1}.")
