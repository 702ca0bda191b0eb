"""The real `schimmel` command, as a process that talks to the loopback Discord."""

import asyncio
import os
import signal
import sys
from pathlib import Path

from schimmel.events import storage
from schimmel.store import audit, games, schema
from tests.rigs.loopback import payloads, warm
from tests.rigs.loopback.world import until

_LAUNCH = Path(__file__).with_name("launch.py")
_PYTHON = os.environ.get("LOOPBACK_PYTHON", sys.executable)  # CI names one that has the wheel


class Process:
    """Leaving its `async with` kills it."""

    def __init__(self, world, folder, hurry=True, module="schimmel", **settings):
        folder.mkdir(parents=True, exist_ok=True)
        self.world, self.folder, self.module = world, folder, module
        self.database = folder / "data" / "schimmel.db"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("SCHIMMEL")}
        self.settings = inherited | {
            "DISCORD_TOKEN": payloads.TOKEN,
            "LOOPBACK_HURRY": "1" if hurry else "",
            "PYTHONPATH": str(Path(__file__).parents[3]),
            **settings,
        }
        self.log = ""
        self.starts_warm = False
        self._child = self._reader = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, *error):
        if self._child:
            await self.stop(signal.SIGKILL)

    @property
    def pid(self):
        return self._child.pid

    async def launch(self):
        if self.starts_warm and sys.executable == _PYTHON:
            arguments = (self.world.url, self.module, "run")
            self._child = await warm.start(arguments, self.folder, self.settings)
        else:
            self._child = await self.spawn("run", stderr=asyncio.subprocess.STDOUT)
        self._reader = asyncio.create_task(self._read(self._child))

    async def start(self):
        before = self.log.count("is ready")
        await self.launch()
        await until(lambda: self.log.count("is ready") > before or self._reader.done(), 60)
        assert not self._reader.done(), self.log

    def send(self, number):
        self._child.send_signal(number)

    async def stop(self, how=signal.SIGTERM):
        """Return the exit status."""
        if self._child.returncode is None:
            self._child.send_signal(how)
        await self._reader
        return await self._child.wait()

    async def command(self, *words):
        """Run another `schimmel` command in the same folder: its status, output and errors."""
        child = await self.spawn(*words, stderr=asyncio.subprocess.PIPE)
        try:
            out, errors = await asyncio.wait_for(child.communicate(), 60)
        finally:
            if child.returncode is None:
                child.kill()
        return child.returncode, out.decode(), errors.decode()

    def games(self):
        """Every game on disk, by id, once the books have passed the audit."""
        with schema.reading(self.database) as db:
            assert audit.faults(db) == []
            stored = (one for guild in self.world.guilds for one in games.of_server(db, guild))
            return {one.game.id: one.game for one in stored}

    def game(self):
        return [*self.games().values()][-1]

    def event(self):
        with schema.reading(self.database) as db:
            return storage.live(db)[-1]

    def wallets(self):
        with schema.reading(self.database) as db:
            rows = db.execute("SELECT user, balance FROM accounts WHERE user IS NOT NULL")
            return {int(user): balance for user, balance in rows}

    async def spawn(self, *words, stderr):
        return await asyncio.create_subprocess_exec(
            *(_PYTHON, "-P", _LAUNCH, self.world.url, self.module, *words),
            cwd=self.folder,
            env=self.settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=stderr,
        )

    async def _read(self, child):
        async for line in child.stdout:
            self.log += line.decode()
