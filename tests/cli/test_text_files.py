from pathlib import Path

import pytest

from schimmel.cli import env_file
from schimmel.cli.text_files import open_text
from schimmel.runtime.errors import OperatorError

FILE = Path("saved.txt")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_stream_is_read_in_each_form_of_unicode(encoding):
    text = '{"name": "Jürgen 🎲 שלום"}'
    FILE.write_bytes(text.encode(encoding))
    with open_text(FILE) as file:
        assert file.read() == text


@pytest.mark.parametrize(
    ("comment", "code_page"), [("ťažký", "cp1250"), ("für", "cp850"), ("トークン、", "cp932")]
)
def test_a_comment_in_another_code_page_does_not_spoil_the_settings(comment, code_page):
    FILE.write_bytes(f"# {comment}\r\nSCHIMMEL_BACKUPS=3 # {comment}".encode(code_page))
    assert env_file.read(FILE) == {"SCHIMMEL_BACKUPS": "3"}


@pytest.mark.parametrize(
    "line", ["SCHIMMEL_DATABASE=für.db".encode("cp1252"), "DISCORD_TOKEN=abc".encode("utf-16-le")]
)
def test_a_setting_in_another_encoding_is_named_by_its_line(line):
    FILE.write_bytes(b"SCHIMMEL_BACKUPS=3\r\n" + line)
    with pytest.raises(OperatorError, match=r"Line 2 of \.env is not UTF-8"):
        env_file.read(FILE)


def test_a_missing_file_is_named():
    with pytest.raises(OperatorError, match=r"Cannot read saved\.txt"):
        open_text(FILE)
