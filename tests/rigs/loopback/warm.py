"""Starts the bot as a fork of a process that has already imported it, which takes no time.

Such a bot skips what Python does as it starts and ends. A test of that asks for a `cold_start`.
"""

import asyncio
import multiprocessing
import os
import sys
from contextlib import suppress

from tests.rigs.loopback import launch

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["schimmel.cli.main", "schimmel.cli.run"])


class WarmChild:
    """The part of an `asyncio.subprocess.Process` that `Process` uses. It has one output."""

    def __init__(self, child, stdout):
        self._child, self.pid, self.stdout = child, child.pid, stdout

    @property
    def returncode(self):
        return self._child.exitcode

    def send_signal(self, number):
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)

    async def wait(self):
        await asyncio.to_thread(self._child.join)
        return self.returncode


async def start(arguments, folder, settings):
    """`arguments` are those of `launch.py`."""
    ours, theirs = _FORKS.Pipe(duplex=False)
    with theirs:
        child = _FORKS.Process(target=_run, args=(arguments, folder, settings, theirs))
        child.start()
    stdout = asyncio.StreamReader()
    protocol = asyncio.StreamReaderProtocol(stdout)
    await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, ours)
    return WarmChild(child, stdout)


def _run(arguments, folder, settings, output):
    sys.stdout = sys.stderr = os.fdopen(output.fileno(), "w", buffering=1, closefd=False)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(settings)
    launch.main(*arguments)
