"""Describes the stored format in lines of text: the tables, and each field of the stored JSON."""

from contextlib import closing

from msgspec import inspect

from schimmel.events.state.event import Event
from schimmel.game.state import Game
from schimmel.store import schema
from schimmel.store.servers import Settings


def description():
    lines = [f"format {schema.latest()}"]
    with closing(schema.scratch()) as db:
        schema.migrate(db)
        for (table,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'"):
            columns = db.execute("SELECT name, type FROM pragma_table_info(?)", (table,))
            lines += [f"{table}.{name} {type}" for name, type in columns]
    for kind in (Game, Event, Settings):
        lines += _fields(kind.__name__, inspect.type_info(kind))
    return "".join(f"{line}\n" for line in sorted(set(lines)))


def _fields(path, type):
    match type:
        case inspect.StructType() | inspect.DataclassType() | inspect.NamedTupleType():
            for field in type.fields:
                yield from _fields(f"{path}.{field.encode_name}", field.type)
        case inspect.UnionType():
            for choice in type.types:
                yield from _fields(path, choice)
        case inspect.TupleType():
            for item in type.item_types:
                yield from _fields(f"{path}[]", item)
        case inspect.CollectionType():
            yield from _fields(f"{path}[]", type.item_type)
        case inspect.EnumType():
            yield f"{path} {' | '.join(sorted(str(member.value) for member in type.cls))}"
        case inspect.NoneType():
            pass
        case _:
            yield f"{path} {type.__class__.__name__.removesuffix('Type').lower()}"
