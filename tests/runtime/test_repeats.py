from schimmel.runtime.repeats import Repeats


def test_an_id_is_new_only_once():
    repeats = Repeats()
    assert repeats.is_new(1)
    assert not repeats.is_new(1)


def test_only_the_latest_ids_are_remembered():
    repeats = Repeats()
    for snowflake in range(5000):
        repeats.is_new(snowflake)
    assert not repeats.is_new(4000)
    assert repeats.is_new(0)
