import io
import json
from contextlib import closing

import msgspec
import pytest

from schimmel.game import proof
from schimmel.upkeep import imports, json_stream
from schimmel.upkeep.export import export
from schimmel.upkeep.imports import BadExport
from tests.rigs.games import throwing
from tests.rigs.stock import erase_server, store_game

GUILD = 1
CHANNEL = 10


def exported(db):
    text = io.StringIO()
    json_stream.write(export(db, None, full=True), text)
    return json.loads(text.getvalue())


@pytest.fixture
def document(db):
    """The full export of a server with a running game, which `db` no longer holds."""
    store_game(db, GUILD, CHANNEL, throwing())
    document = exported(db)
    erase_server(db, GUILD)
    return document


def as_file(document):
    return io.StringIO(json.dumps(document))


def take_in(db, document):
    with closing(imports.stage(as_file(document))) as staged:
        return imports.add_servers(db, staged)


def first_row(document, table):
    return document["database"]["tables"][table][0]


def test_a_server_arrives_whole_and_only_once(db, document):
    assert take_in(db, document) == [GUILD]
    assert exported(db) == document
    with pytest.raises(BadExport, match="server 1 is already in this database"):
        take_in(db, document)


def test_an_export_of_nothing_is_refused(db):
    with pytest.raises(BadExport, match="it holds no server"):
        take_in(db, exported(db))


def test_a_game_is_not_imported_into_a_channel_that_has_one(db, document):
    store_game(db, GUILD + 1, CHANNEL, throwing())
    with pytest.raises(BadExport, match="it clashes"):
        take_in(db, document)


def test_an_export_may_lack_fields_that_a_later_release_adds(db, document, monkeypatch):
    plain_record = proof.record

    def later_record(*args):
        record = msgspec.to_builtins(plain_record(*args))
        record["motto"] = "new"
        record["players"][0]["colour"] = "red"
        return record

    monkeypatch.setattr(proof, "record", later_record)
    assert take_in(db, document) == [GUILD]


def test_a_field_that_is_not_known_is_passed_over(db, document):
    assert take_in(db, {"comment": ["moving house"], **document}) == [GUILD]


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda document: document.pop("database"), "not a full export"),
        (lambda document: document.update(format=2), "newer Schimmel"),
        (lambda document: document["database"].update(version=99), "newer Schimmel"),
        (lambda document: document["database"]["tables"].pop("seats"), "its tables should be"),
        (lambda document: first_row(document, "games").update(secret="x"), "the wrong secret"),
        (lambda document: first_row(document, "ledger").update(amount=1), "the ledger says"),
        (lambda document: document["wallets"].append(document["wallets"][0]), "not a whole"),
    ],
)
def test_a_changed_export_is_refused_with_the_reason(document, spoil, why):
    spoil(document)
    with pytest.raises(BadExport, match=why):
        imports.stage(as_file(document))


@pytest.mark.parametrize(
    "edit",
    [
        lambda wallets: wallets[0].update(balance=1),
        lambda wallets: wallets.pop(),
        lambda wallets: wallets.append({"guild": "1", "user": "9", "balance": 5}),
        lambda wallets: wallets[0].update(extra={"coins": 5}),
        lambda wallets: wallets[0].update(extra=[5]),
    ],
)
def test_an_edit_to_the_wallets_is_refused_because_it_would_be_lost(document, edit):
    edit(document["wallets"])
    with pytest.raises(BadExport, match="its wallets do not match its rows"):
        imports.stage(as_file(document))


def test_a_game_that_has_lost_a_lot_is_refused(document):
    document["games"][0]["lots"].pop()
    with pytest.raises(BadExport, match="its games do not match its rows"):
        imports.stage(as_file(document))


def test_only_the_games_are_read_for_verifying(document):
    (record,) = imports.games_in(as_file(document))
    assert record.id == document["games"][0]["id"]
