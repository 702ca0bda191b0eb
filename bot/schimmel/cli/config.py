"""Settings: from the environment, then from `.env` in the working directory."""

import io
import os
import re
import unicodedata
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import parse_stream

from schimmel.cli.text_files import read_text
from schimmel.errors import OperatorError
from schimmel.shards import Shards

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
_NOT_TOKENS = {
    r"(?i).*(your|paste).*token.*": "is still the example's placeholder",
    r"\d{15,22}": "looks like an application id",
    r"[0-9a-f]{64}": "looks like the application's public key",
    r"[\w-]{32}": "looks like a client secret",
    r"(?s).*[^!-~].*": "has a space or a stray character in it",
}


@dataclass(frozen=True)
class Config:
    token: str = field(repr=False)
    token_slip: str | None  # a likely reason why there is no token
    database: Path
    backups: int
    requests_a_second: int
    log_level: str
    metrics_port: int | None
    metrics_host: str
    shards: Shards | None
    as_read: dict[str, str]  # with the token masked

    def checked_token(self) -> str:
        if not self.token:
            remedy = (
                self.token_slip
                or f"Put it in .env, in {Path.cwd()}, on a line after `DISCORD_TOKEN=`."
            )
            raise OperatorError(f"DISCORD_TOKEN is not set. {remedy} {WHERE_TOKEN}")
        for pattern, mistake in _NOT_TOKENS.items():
            if re.fullmatch(pattern, self.token):
                raise OperatorError(f"DISCORD_TOKEN {mistake}. {WHERE_TOKEN}")
        return self.token


def load() -> Config:
    file = _read_env_file(Path(".env"))
    environment = {name.upper(): _clean(value) for name, value in os.environ.items()}
    _refuse_misspellings(file, environment)
    values = {
        name: environment.get(name) or file.get(name) or usual for name, usual in _DEFAULTS.items()
    }
    token = re.sub(r"(?i)^bot\s+", "", values["DISCORD_TOKEN"])
    level = values["SCHIMMEL_LOG_LEVEL"].upper()
    if level not in ("DEBUG", "INFO", "WARNING", "ERROR"):
        raise OperatorError("SCHIMMEL_LOG_LEVEL must be debug, info, warning or error.")
    if not values["SCHIMMEL_DATABASE"].isprintable():
        raise OperatorError(
            "SCHIMMEL_DATABASE has a backslash inside double quotes. Drop the quotes."
        )
    database = Path(values["SCHIMMEL_DATABASE"]).expanduser().absolute()
    if os.path.isdir(database):  # noqa: PTH112 - Path.is_dir raises on a closed folder
        raise OperatorError(
            f"SCHIMMEL_DATABASE is a folder. Name a file, like {database}/schimmel.db."
        )
    masked = f"(hidden, {len(token)} characters)" if token else ""
    return Config(
        token=token,
        token_slip=None if token else _token_slip(file, environment),
        database=database,
        backups=_number(values, "SCHIMMEL_BACKUPS", 0, 30) or 0,
        requests_a_second=_number(values, "SCHIMMEL_REQUESTS_PER_SECOND", 5, 10_000) or 0,
        log_level=level,
        metrics_port=_number(values, "SCHIMMEL_METRICS_PORT", 1, 65535),
        metrics_host=values["SCHIMMEL_METRICS_HOST"],
        shards=_shards(values),
        as_read=values | {"DISCORD_TOKEN": masked, "SCHIMMEL_DATABASE": str(database)},
    )


def _read_env_file(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    text = "".join(c for c in read_text(path) if unicodedata.category(c) != "Cf")
    text = re.sub(r"(?im)^[ \t]*(set |\$env:)", "", text)
    values = {}
    for binding in parse_stream(io.StringIO(text)):
        # The line itself is never shown: it may be the token.
        if binding.error or (binding.key and binding.value is None):
            original = binding.original.string
            line = binding.original.line + original.removesuffix(original.lstrip()).count("\n")
            raise OperatorError(f"Line {line} of .env is not a setting. Write it as NAME=value.")
        if binding.key and (value := _clean(binding.value or "")) and not value.startswith("#"):
            values[binding.key.upper()] = value
    return values


def _clean(value: str) -> str:
    return value.strip().strip("\"'“”„‘’<>`").strip()


def _refuse_misspellings(file: dict[str, str], environment: dict[str, str]) -> None:
    """A misspelt SCHIMMEL_DATABASE would quietly start an empty database."""
    for name in sorted({*file, *environment} - {*_DEFAULTS}):
        # Others put names into the environment too: Kubernetes adds SCHIMMEL_PORT.
        ours = name.startswith("SCHIMMEL") and (name in file or name.endswith(("_DB", "_TOKEN")))
        if close := get_close_matches(name, _DEFAULTS, 1, 0 if ours else 0.88):
            meant = "DISCORD_TOKEN" if "TOKEN" in name else close[0]
            meant = "SCHIMMEL_DATABASE" if "_DB" in name else meant
            raise OperatorError(f"{name} is not a setting. Did you mean {meant}?")


def _token_slip(file: dict[str, str], environment: dict[str, str]) -> str | None:
    names = [name for name in file if "TOKEN" in name]
    names += [name for name in ("BOT_TOKEN", "DISCORD_BOT_TOKEN") if environment.get(name)]
    if names:
        return f"{names[0]} is set: rename it to DISCORD_TOKEN."
    if stray := next(
        (n for n in (".env.txt", "env", "env.txt", ".env.rtf") if Path(n).is_file()), None
    ):
        return f"There is a file named {stray}: rename it to .env."
    return None


def _number(values: dict[str, str], name: str, least: int, most: int) -> int | None:
    if not values[name]:
        return None
    if not re.fullmatch(r"[0-9]{1,9}", values[name]) or not least <= int(values[name]) <= most:
        raise OperatorError(f"{name} must be a whole number from {least} to {most}.")
    return int(values[name])


def _shards(values: dict[str, str]) -> Shards | None:
    count, mine = _number(values, "SCHIMMEL_SHARD_COUNT", 1, 4096), values["SCHIMMEL_SHARDS"]
    if count is None:
        if mine:
            raise OperatorError(
                "SCHIMMEL_SHARDS needs SCHIMMEL_SHARD_COUNT, the total of all processes."
            )
        return None
    span = re.fullmatch(r"([0-9]{1,4})(?: ?[-–] ?([0-9]{1,4}))?", mine or f"0-{count - 1}")
    if not span or not int(span[1]) <= int(span[2] or span[1]) < count:
        raise OperatorError(f"SCHIMMEL_SHARDS must be one shard or a range, within 0-{count - 1}.")
    return Shards(count, range(int(span[1]), int(span[2] or span[1]) + 1))
