import io
import json

import pytest

from schimmel.upkeep import json_stream
from schimmel.upkeep.json_stream import BadJson, Reader


class Trickle(io.StringIO):
    """Gives one character at a time, and fails if it is read on and on past its end."""

    reads_at_the_end = 0

    def read(self, size):
        character = super().read(1)
        if not character:
            self.reads_at_the_end += 1
            assert self.reads_at_the_end < 10
        return character


def read_lists(file):
    reader = Reader(file)
    document = {key: list(reader.entries()) for key in reader.fields()}
    reader.require_end()
    return document


def test_iterators_are_written_as_lists_in_plain_ascii():
    out = io.StringIO()
    json_stream.write(
        {"n": 1, "inner": {"names": iter(["ג", "b"]), "none": iter([])}, "e": {}}, out
    )
    assert out.getvalue() == r'{"n": 1, "inner": {"names": ["\u05d2", "b"], "none": []}, "e": {}}'


@pytest.mark.parametrize("file_type", [io.StringIO, Trickle])
@pytest.mark.parametrize("indent", [None, 2])
def test_values_are_read_exactly_wherever_the_text_is_cut(file_type, indent):
    document = {
        "numbers": [12345, 2**64],
        "none": [],
        "rows": [{"at": 1798219154.123456, "name": "גביע 🎲"}, {"at": 1e22, "name": None}],
    }
    assert read_lists(file_type(json.dumps(document, indent=indent))) == document


def test_a_file_may_end_with_a_value():
    assert Reader(Trickle("123")).value() == 123


def test_an_entry_is_given_before_the_rest_of_the_file_is_read():
    file = Trickle('[{"a": 1}, {"b": 2}]')
    assert next(Reader(file).entries()) == {"a": 1}
    assert "b" in file.getvalue()[file.tell() :]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "the file is empty"),
        (" \n", "the file is empty"),
        ('{"a" []}', "character 6 is out of place"),
        ('{"a": [1 2]}', "character 10 is out of place"),
        ('{"a": [1, nonsense, 2]}', "character 11 is out of place, at 'nonsense"),
        ('{"a": [1]', "cut off after 9 characters"),
        ('{"a": [tru', "cut off after 10 characters"),
        ('{"a": ["cut in a string', "cut off after 23 characters"),
        ('{"a": []} {}', "more follows its end, from character 11"),
    ],
)
def test_broken_text_is_refused_with_the_reason(text, why):
    with pytest.raises(BadJson, match=why):
        read_lists(Trickle(text))


def test_an_entry_may_be_as_long_as_the_limit():
    entry = "x" * (8_000_000 - len('""'))
    assert read_lists(io.StringIO(f'{{"a": ["{entry}"]}}')) == {"a": [entry]}


def test_an_entry_far_over_the_limit_is_refused_before_its_end():
    file = io.StringIO('{"a": ["' + "x" * 20_000_000 + '"]}')
    with pytest.raises(BadJson, match="limit of 8,000,000"):
        read_lists(file)
    assert file.read(1) == "x"
