from contextlib import closing

import pytest

from schimmel.store import schema


@pytest.fixture
def db():
    """An empty database of the latest format."""
    with closing(schema.scratch()) as db:
        schema.migrate(db)
        yield db
