import pytest

from schimmel.delivery.panel.placement import Facts, Prompt, Step, next_step
from schimmel.delivery.panel.subject import Needs


def facts(prompt=None, **given):
    needs = {name: given.pop(name) for name in Needs.__slots__ if name in given}
    return Facts(prompt, needs=Needs(**needs), **given)


@pytest.mark.parametrize(
    ("facts", "step"),
    [
        (facts(), Step.NOTHING),
        (facts(posted=False), Step.MOVE_DOWN),
        # It moves only for someone who has to act, and only when it must.
        (facts(depth=9, outdated=True), Step.EDIT),
        (facts(awaited=True, depth=3), Step.NOTHING),
        (facts(awaited=True, depth=4), Step.MOVE_DOWN),
        (facts(awaited=True, depth=2, outdated=True), Step.EDIT),
        (facts(awaited=True, depth=3, outdated=True), Step.MOVE_DOWN),
        (facts(asked_to_move=True), Step.MOVE_DOWN),
        # The result is the last message, until the next lobby is.
        (facts(ended=True, outdated=True), Step.EDIT),
        (facts(ended=True, depth=1), Step.MOVE_DOWN),
        (facts(ended=True, depth=1, superseded=True, outdated=True), Step.EDIT),
        (facts(old=True), Step.NOTHING),
        (facts(old=True, outdated=True), Step.MOVE_DOWN),
        (facts(outdated=True, must_wait=True), Step.WAIT),
        (facts(old=True, outdated=True, stays_put=True), Step.EDIT),
        (facts(old=True, outdated=True, superseded=True), Step.EDIT),
        # While it may not post, it goes on by edits. With neither, it waits.
        (facts(asked_to_move=True, outdated=True, posts_back_off=True), Step.EDIT),
        (facts(posted=False, outdated=True, posts_back_off=True), Step.WAIT_TO_POST),
        (facts(edit_denied=True, outdated=True), Step.MOVE_DOWN),
        (facts(edit_denied=True, outdated=True, posts_back_off=True), Step.WAIT_TO_POST),
        (facts(edit_denied=True, outdated=True, superseded=True), Step.NOTHING),
        (facts(posted=False, given_up=True), Step.NOTHING),
        # An answer is free, and waits for nothing.
        (facts(Prompt.CLICK_ON_PANEL, must_wait=True, awaited=True, depth=2), Step.ANSWER_IN_PLACE),
        (facts(Prompt.CLICK_ON_PANEL, awaited=True, depth=3), Step.ANSWER_BELOW),
        (facts(Prompt.CLICK_ELSEWHERE, outdated=True), Step.EDIT),
        (facts(Prompt.CLICK_ELSEWHERE, posted=False), Step.ANSWER_BELOW),
        (facts(Prompt.COMMAND), Step.ANSWER_BELOW),
        (facts(Prompt.COMMAND, takes_replies=True, outdated=True), Step.EDIT),
        (
            facts(Prompt.CLICK_ON_PANEL, takes_replies=True, asked_to_move=True),
            Step.ANSWER_IN_PLACE,
        ),
    ],
)
def test_the_next_step(facts, step):
    assert next_step(facts) is step
