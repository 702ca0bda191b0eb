import pytest

from schimmel.delivery.placement import Facts, Offer, Step, next_step


@pytest.mark.parametrize(
    ("facts", "step"),
    [
        (Facts(), Step.NOTHING),
        (Facts(outdated=True, depth=3), Step.EDIT),
        (Facts(posted=False), Step.MOVE_DOWN),
        (Facts(depth=4), Step.MOVE_DOWN),
        (Facts(depth=4, may_move=False, outdated=True), Step.EDIT),
        (Facts(outdated=True, busy=True), Step.WAIT),
        (Facts(posted=False, refusals=3), Step.GIVE_UP),
        (Facts(Offer.ON_PANEL, busy=True), Step.ANSWER_IN_PLACE),
        (Facts(Offer.BELOW, posted=False), Step.ANSWER_BELOW),
        (Facts(Offer.BELOW, depth=4), Step.ANSWER_BELOW),
    ],
)
def test_the_next_step(facts, step):
    assert next_step(facts) is step
