"""A real `Channel` whose requests go nowhere."""

from unittest.mock import Mock

from schimmel.delivery.client.channel import Channel
from schimmel.delivery.client.pacer import Pacer


class RecordingChannel(Channel):
    """Records what is sent and deleted. A message's id is its number, from 1."""

    has_room = True

    def __init__(self, clock):
        super().__init__(Mock(), Pacer(clock), clock, guild=1, channel=2)
        self.denied = set()
        self.while_queueing = Mock()
        self.while_sending = Mock()
        self.sent = []
        self.discarded = []

    def may(self, permission):
        return permission not in self.denied

    async def turn(self):
        self.while_queueing()

    async def _send(self, notice, nonce, if_late):
        self.while_sending()
        self.sent.append(notice)
        return len(self.sent)

    def discard(self, message):
        self.discarded.append(message)
