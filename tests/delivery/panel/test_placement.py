import pytest

from schimmel.delivery.panel.placement import Facts, Prompt, Step, next_step


@pytest.mark.parametrize(
    ("facts", "step"),
    [
        (Facts(), Step.NOTHING),
        (Facts(posted=False), Step.MOVE_DOWN),
        # It moves only for someone who has to act, and only when it must.
        (Facts(depth=9, outdated=True), Step.EDIT),
        (Facts(awaited=True, depth=3), Step.NOTHING),
        (Facts(awaited=True, depth=4), Step.MOVE_DOWN),
        (Facts(awaited=True, depth=2, outdated=True), Step.EDIT),
        (Facts(awaited=True, depth=3, outdated=True), Step.MOVE_DOWN),
        (Facts(asked_to_move=True), Step.MOVE_DOWN),
        # The result is the last message, until the next lobby is.
        (Facts(ended=True, outdated=True), Step.EDIT),
        (Facts(ended=True, depth=1), Step.MOVE_DOWN),
        (Facts(ended=True, depth=1, superseded=True, outdated=True), Step.EDIT),
        (Facts(old=True), Step.NOTHING),
        (Facts(old=True, outdated=True), Step.MOVE_DOWN),
        (Facts(outdated=True, must_wait=True), Step.WAIT),
        (Facts(old=True, outdated=True, stays_put=True), Step.EDIT),
        (Facts(old=True, outdated=True, superseded=True), Step.EDIT),
        # While it may not post, it goes on by edits. With neither, it waits.
        (Facts(asked_to_move=True, outdated=True, posts_back_off=True), Step.EDIT),
        (Facts(posted=False, outdated=True, posts_back_off=True), Step.WAIT_TO_POST),
        (Facts(edit_denied=True, outdated=True), Step.MOVE_DOWN),
        (Facts(edit_denied=True, outdated=True, posts_back_off=True), Step.WAIT_TO_POST),
        (Facts(edit_denied=True, outdated=True, superseded=True), Step.NOTHING),
        (Facts(posted=False, given_up=True), Step.NOTHING),
        # An answer is free, and waits for nothing.
        (Facts(Prompt.CLICK_ON_PANEL, must_wait=True, awaited=True, depth=2), Step.ANSWER_IN_PLACE),
        (Facts(Prompt.CLICK_ON_PANEL, awaited=True, depth=3), Step.ANSWER_BELOW),
        (Facts(Prompt.CLICK_ELSEWHERE, outdated=True), Step.EDIT),
        (Facts(Prompt.CLICK_ELSEWHERE, posted=False), Step.ANSWER_BELOW),
        (Facts(Prompt.COMMAND), Step.ANSWER_BELOW),
        (Facts(Prompt.COMMAND, takes_replies=True, outdated=True), Step.EDIT),
        (
            Facts(Prompt.CLICK_ON_PANEL, takes_replies=True, asked_to_move=True),
            Step.ANSWER_IN_PLACE,
        ),
    ],
)
def test_the_next_step(facts, step):
    assert next_step(facts) is step
