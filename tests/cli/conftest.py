from types import SimpleNamespace

import pytest

from schimmel.cli.main import main


@pytest.fixture
def schimmel(capsys):
    """Run a command in this process, in the test's own folder."""

    def schimmel(*words):
        capsys.readouterr()
        status = main(list(map(str, words)))
        out, errors = capsys.readouterr()
        assert len(errors.splitlines()) <= 1
        return SimpleNamespace(status=status, out=out, errors=errors)

    return schimmel
