"""Makes every request to Discord end soon, so that only a `Chore` decides what is tried again.

By itself, discord.py waits five minutes for an answer, repeats a request for 25 s after a 500, and
sleeps through any rate limit. The time limit is not put round its calls, because cancelling one
during a global rate limit hangs all later ones.
"""

from http import HTTPStatus

import aiohttp

REQUEST_SECONDS = 5
# For a longer one discord.py raises `RateLimited`. It allows no less.
LONGEST_RATE_LIMIT_SECONDS = 30


class ServerError(aiohttp.ClientError):
    """Discord failed. What was asked for may have been done all the same."""


def added_to(trace: aiohttp.TraceConfig) -> aiohttp.TraceConfig:
    """Return the trace, to be given to a client as its `http_trace`."""
    trace.on_request_end.append(_after_a_request)
    return trace


async def _after_a_request(
    session: aiohttp.ClientSession, context: object, ended: aiohttp.TraceRequestEndParams
) -> None:
    # discord.py makes the session itself, and aiohttp has no public way to change its limit. So it
    # is set here, from the first answer on. tests/test_private_api.py guards this.
    if session.timeout.total != REQUEST_SECONDS:
        session._timeout = aiohttp.ClientTimeout(total=REQUEST_SECONDS)
    if ended.response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        ended.response.close()
        raise ServerError(f"status {ended.response.status}")
