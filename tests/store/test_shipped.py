import schimmel_data


def test_what_an_editor_leaves_beside_a_migration_is_not_one(tmp_path, monkeypatch):
    folder = tmp_path / "migrations"
    folder.mkdir()
    for name in ("2.sql", "1.sql", "1.sql~", ".#1.sql"):
        (folder / name).touch()
    monkeypatch.setattr(schimmel_data, "files", lambda package: tmp_path)
    assert list(schimmel_data.shipped("migrations", ".sql")) == ["1", "2"]
