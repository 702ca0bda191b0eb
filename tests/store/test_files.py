from pathlib import PurePosixPath, PureWindowsPath

import pytest

from schimmel.store import files


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\share\my copy.db"), "file:////nas/share/my%20copy.db"),
        (PureWindowsPath(r"C:\bot\copy.db"), "file:///C:/bot/copy.db"),
        (PurePosixPath("/srv/what?#.db"), "file:///srv/what%3F%23.db"),
    ],
)
def test_a_uri_names_no_host_because_sqlite_would_refuse_it(path, uri):
    assert files.sqlite_uri(path) == uri
