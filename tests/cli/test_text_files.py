from pathlib import Path

import pytest

from schimmel.cli.text_files import open_text, read_text
from schimmel.errors import OperatorError

FILE = Path("saved.txt")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_stream_is_read_in_each_form_of_unicode(encoding):
    text = '{"name": "Jürgen 🎲 שלום"}'
    FILE.write_bytes(text.encode(encoding))
    with open_text(FILE) as file:
        assert file.read() == text


@pytest.mark.parametrize("line", ["DISCORD_TOKEN=\xa0abc", "SCHIMMEL_DATABASE=×.db"])
def test_utf_8_is_never_taken_for_cp1252(line):
    FILE.write_bytes(line.encode("utf-8"))
    assert read_text(FILE) == line


@pytest.mark.parametrize(
    ("comment", "code_page"), [("ťažký", "cp1250"), ("für", "cp850"), ("トークン、", "cp932")]
)
def test_a_comment_in_another_code_page_does_not_spoil_the_settings(comment, code_page):
    FILE.write_bytes(f"# {comment}\r\nSCHIMMEL_BACKUPS=3".encode(code_page))
    assert read_text(FILE).endswith("\nSCHIMMEL_BACKUPS=3")


def test_a_line_that_powershell_appended_in_utf_16_is_refused():
    FILE.write_bytes(b"SCHIMMEL_BACKUPS=3\r\n" + "DISCORD_TOKEN=abc\r\n".encode("utf-16-le"))
    with pytest.raises(OperatorError, match="not plain text in one encoding"):
        read_text(FILE)


def test_a_missing_file_is_named():
    with pytest.raises(OperatorError, match=r"Cannot read saved\.txt"):
        open_text(FILE)
