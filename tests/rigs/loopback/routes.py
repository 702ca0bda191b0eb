"""The REST routes that the bot uses."""

import json
import time

from aiohttp import web

from tests.rigs.loopback import payloads
from tests.rigs.loopback.payloads import BOT
from tests.rigs.loopback.traffic import answer, error

WORLD = web.AppKey("world")
routes = web.RouteTableDef()

_POST, _EDIT = 4, 7


async def _body(request):
    if request.content_type == "multipart/form-data":
        return json.loads((await request.post())["payload_json"])
    return await request.json()


def _place(request):
    """The world, the channel's id and the message, as far as they exist."""
    world, channel = request.app[WORLD], int(request.match_info["channel"])
    return world, channel, world.messages[channel].get(request.match_info.get("message"))


@routes.get("/api/users/@me")
async def me(request):
    return answer(payloads.user(BOT))


@routes.get("/api/oauth2/applications/@me")
async def application(request):
    return answer(payloads.application(request.app[WORLD].content_intent << 19))


@routes.get("/api/gateway/bot")
async def gateway(request):
    world = request.app[WORLD]
    sessions = {"total": 1000, "remaining": world.sessions_left, "reset_after": 3_600_000}
    return answer({"url": world.url, "shards": 1, "session_start_limit": sessions})


@routes.get("/api/users/@me/guilds")
async def guilds(request):
    world = request.app[WORLD]
    granted = str(world.permissions)
    return answer([payloads.guild(id, []) | {"permissions": granted} for id in world.guilds])


@routes.put("/api/applications/{application}/commands")
async def register_commands(request):
    world = request.app[WORLD]
    world.commands = await request.json()
    return answer([one | {"id": "1", "application_id": str(BOT)} for one in world.commands])


@routes.get("/api/applications/{application}/emojis")
async def list_emoji(request):
    return answer({"items": request.app[WORLD].emoji})


@routes.post("/api/applications/{application}/emojis")
async def add_emoji(request):
    emoji = {"id": str(payloads.snowflake()), "name": (await request.json())["name"]}
    request.app[WORLD].emoji.append(emoji)
    return answer(emoji)


@routes.post("/api/channels/{channel}/messages")
async def send(request):
    (world, channel, _), body = _place(request), await _body(request)
    if channel not in world.channels:
        return error(404, 10003)
    nonce = body.get("nonce")
    if not (body.get("enforce_nonce") and nonce in world.nonces):
        world.nonces[nonce] = await world.post(channel, BOT, body)
    return answer(world.nonces[nonce])


@routes.patch("/api/channels/{channel}/messages/{message}")
async def edit(request):
    world, _, message = _place(request)
    return answer(await world.edit(message, await _body(request))) if message else error(404, 10008)


@routes.delete("/api/channels/{channel}/messages/{message}")
async def delete(request):
    world, _, message = _place(request)
    if message is None:
        return error(404, 10008)
    await world.delete(message)
    return web.Response(status=204)


@routes.put("/api/channels/{channel}/messages/{message}/reactions/{emoji}/@me")
async def react(request):
    request.app[WORLD].reacted.add(request.match_info["message"])
    return web.Response(status=204)


@routes.post("/api/channels/{channel}/threads")
async def make_thread(request):
    (world, parent, _), id = _place(request), payloads.snowflake()
    thread = payloads.thread(id, world.channels[parent], (await request.json())["name"])
    world.channels[id] = thread
    await world.gateway.dispatch("THREAD_CREATE", thread | {"newly_created": True})
    return answer(thread)


@routes.post("/api/guilds/{guild}/scheduled-events")
async def list_event(request):
    own = {"id": str(payloads.snowflake()), "guild_id": request.match_info["guild"], "status": 1}
    return answer(await request.json() | own | {"entity_id": None})


@routes.post("/api/interactions/{id}/{token}/callback")
async def acknowledge(request):
    world, body = request.app[WORLD], await _body(request)
    asked, now = world.interactions.get(request.match_info["token"]), time.perf_counter()
    if asked is None or now > asked.sent + 3:
        return error(404, 10062)
    if asked.took is not None:
        return error(400, 40060)
    asked.took, asked.answer = now - asked.sent, body.get("data") or {}
    result = {"interaction": {"id": request.match_info["id"]}, "resource": {"type": body["type"]}}
    clicked = world.messages[asked.channel].get(asked.message)
    if body["type"] == _POST:
        message = result["resource"]["message"] = await world.post(asked.channel, BOT, asked.answer)
        result["interaction"]["response_message_id"] = message["id"]
    elif body["type"] == _EDIT and clicked:
        result["resource"]["message"] = await world.edit(clicked, asked.answer)
    asked.done.set()
    return answer(result)


@routes.post("/api/webhooks/{application}/{token}")
async def follow_up(request):
    world = request.app[WORLD]
    asked = world.interactions.get(request.match_info["token"])
    if asked is None or asked.took is None:
        return error(404, 10015)
    return answer(await world.post(asked.channel, BOT, await _body(request)))
