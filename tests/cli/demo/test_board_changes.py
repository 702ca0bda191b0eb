from schimmel.cli.demo.board_changes import new_lines


def board(*texts, verb):
    blocks = [{"content": text} for text in texts]
    return [*blocks, {"label": "Press", "custom_id": f"schimmel:{verb}:game"}]


def lot(*lines):
    return board("\n".join(lines), "purses", verb="raise")


def throw(text, heading="Pot 40"):
    return board(heading, text, verb="roll")


def told(before, after, viewer_awaited=False):
    return new_lines(before=before, after=after, viewer_awaited=viewer_awaited)


def test_a_board_that_only_moved_tells_nothing():
    lobby = board("Ann and Ben", verb="join")
    assert told(lobby, lobby) == []


def test_a_changed_lobby_shows_whole():
    assert told(board("Ann", verb="join"), board("Ann and Ben", verb="join")) is None


def test_a_new_phase_shows_whole():
    assert told(lot("Lot 5", "Sold"), throw("The cards are up")) is None


def test_a_new_lot_shows_whole():
    assert told(lot("Lot 1", "Sold"), lot("Lot 2", "Who bids?")) is None


def test_a_bid_is_told_without_the_auctioneers_line():
    before = lot("Lot 1", "Ann bids 3", "Waiting for Ben")
    after = lot("Lot 1", "Ben bids 4", "Waiting for Ann")
    assert told(before, after) == ["Ben bids 4"]


def test_the_auctioneers_line_is_told_when_nothing_else_is_new():
    before = lot("Lot 1", "Ann bids 3", "Waiting for Ben")
    after = lot("Lot 1", "Ann bids 3", "Going once")
    assert told(before, after) == ["Going once"]


def test_a_throw_is_told_in_its_own_lines():
    after = throw("Ben throws 4\nand takes 4")
    assert told(throw("Ann throws 3"), after) == ["Ben throws 4", "and takes 4"]


def test_a_throw_is_not_told_twice():
    assert told(throw("Ann throws 3"), throw("Ann throws 3", heading="Pot 37")) == []


def test_a_throw_that_the_board_recalls_is_not_told_again():
    own = throw("Ann throws 3")
    next_one = throw("-# Ann throws 3\nBen throws 4")
    last = throw("-# Ann throws 3\nCal throws 5")
    assert told(own, next_one) == ["Ben throws 4"]
    assert told(next_one, last) == ["Cal throws 5"]


def test_a_recalled_throw_is_told_if_no_board_showed_it_before():
    after = throw("-# Ann throws 3\nBen throws 4")
    assert told(throw("Cal throws 5"), after) == ["-# Ann throws 3", "Ben throws 4"]


def test_the_same_dice_are_told_again_for_the_next_player():
    before = throw("3\nAnn throws 3")
    after = throw("-# Ann throws 3\n3\nBen throws 3")
    assert told(before, after) == ["3", "Ben throws 3"]


def test_the_board_shows_whole_for_the_viewers_own_turn():
    assert told(throw("Ann throws 3"), throw("Ben throws 4"), viewer_awaited=True) is None
