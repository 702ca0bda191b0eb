import asyncio
import os
from pathlib import Path

import pytest

from schimmel.cli.demo.keyboard import Keyboard


async def test_lines_come_in_order_and_then_the_end():
    typed = Path("typed.txt")
    typed.write_bytes(b"\xef\xbb\xbf12\r\n\xff\n")
    with typed.open("rb") as file:
        keyboard = Keyboard(file.fileno())
        assert await keyboard.line() == "12"
        assert await keyboard.line() == "\N{REPLACEMENT CHARACTER}"
        with pytest.raises(EOFError):
            await keyboard.line()


async def test_silence_is_no_line_once_the_time_is_up():
    reading_end, writing_end = os.pipe()
    keyboard = Keyboard(reading_end)
    asking = asyncio.create_task(keyboard.line(timeout_seconds=0))
    await asyncio.sleep(0)
    os.close(writing_end)
    assert await asking is None
    with pytest.raises(EOFError):
        await keyboard.line()
    os.close(reading_end)
