from schimmel.text.names import distinct


def numbered(position):
    return f"Player {position}"


def test_names_that_look_alike_are_numbered():
    assert distinct(["Ann", "ann", "Ａｎｎ"], numbered) == ["Ann", "ann (2)", "Ａｎｎ (3)"]


def test_a_name_that_shows_as_nothing_becomes_its_position():
    assert distinct(["Ann", "\u3164 \u200b"], numbered) == ["Ann", "Player 2"]
