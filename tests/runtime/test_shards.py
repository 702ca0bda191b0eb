from schimmel.runtime.shards import Shards


def test_a_process_owns_the_servers_on_its_shards():
    shards = Shards(count=4, mine=range(2, 4))
    assert shards.owns(6 << 22)
    assert not shards.owns(5 << 22)


def test_its_share_is_its_part_of_all_the_shards():
    assert Shards(count=4, mine=range(1)).share == 0.25
