"""The REST routes that the bot uses."""

import re
import time

from aiohttp import web
from discord.utils import snowflake_time

from tests.rigs.loopback import payloads
from tests.rigs.loopback.payloads import BOT
from tests.rigs.loopback.traffic import BODY, answer, error, too_many

WORLD = web.AppKey("world")
routes = web.RouteTableDef()

_READ_MESSAGE_HISTORY = 1 << 16

_POST, _DEFER, _EDIT = 4, 5, 7
_OLD_EDITS, _OLD_EDITS_SECONDS = 3, 20  # the strictest ration that bot authors have observed
_USERS_A_PAGE = 100


def _as_kept(thing):
    """Bot authors report that Discord strips these two invisible characters."""
    words = {part: thing[part] for part in ("name", "description") if thing.get(part)}
    return thing | {part: re.sub("[\ufe0f\u200d]", "", text) for part, text in words.items()}


def _place(request):
    """The world, the channel's id and the message, as far as they exist."""
    world, channel = request.app[WORLD], int(request.match_info["channel"])
    return world, channel, world.messages[channel].get(request.match_info.get("message"))


@routes.get("/api/users/@me")
async def me(request):
    return answer(payloads.user(BOT))


@routes.get("/api/oauth2/applications/@me")
async def application(request):
    world = request.app[WORLD]
    return answer(payloads.application(world.content_intent << 19) | world.portal)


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
    world.commands = request[BODY]
    return await list_commands(request)


@routes.get("/api/applications/{application}/commands")
async def list_commands(request):
    commands = enumerate(request.app[WORLD].commands, 1)
    return answer([one | {"id": str(id), "application_id": str(BOT)} for id, one in commands])


@routes.get("/api/channels/{channel}")
async def get_channel(request):
    world, channel, _ = _place(request)
    return answer(world.channels[channel]) if channel in world.channels else error(404, 10003)


@routes.delete("/api/channels/{channel}")
async def delete_channel(request):
    world, channel, _ = _place(request)
    thread = world.channels.pop(channel)
    await world.gateway.dispatch("THREAD_DELETE", thread)
    return answer(thread)


@routes.patch("/api/channels/{channel}")
async def edit_channel(request):
    world, channel, _ = _place(request)
    world.channels[channel]["thread_metadata"] |= request[BODY]
    return answer(world.channels[channel])


@routes.get("/api/channels/{channel}/messages")
async def history(request):
    world, channel, _ = _place(request)
    if not int(world.permissions) & _READ_MESSAGE_HISTORY:
        return answer([])
    return answer([*world.messages[channel].values()][::-1][: int(request.query["limit"])])


@routes.put("/api/channels/{channel}/thread-members/@me")
async def join_thread(request):
    world, channel, _ = _place(request)
    return error(403, 50001) if channel in world.closed else web.Response(status=204)


@routes.get("/api/applications/{application}/emojis")
async def list_emoji(request):
    return answer({"items": request.app[WORLD].emoji})


@routes.post("/api/applications/{application}/emojis")
async def add_emoji(request):
    emoji = {"id": str(payloads.snowflake()), "name": request[BODY]["name"]}
    request.app[WORLD].emoji.append(emoji)
    return answer(emoji)


@routes.post("/api/channels/{channel}/messages")
async def send(request):
    (world, channel, _), body = _place(request), request[BODY]
    if channel not in world.channels:
        return error(404, 10003)
    if channel in world.closed:
        return error(403, 50001)
    if world.blocks(body):
        return error(400, 200000)
    nonce = body.get("nonce")
    if not (body.get("enforce_nonce") and nonce in world.nonces):
        world.nonces[nonce] = await world.post(channel, BOT, body)
    elif world.nonces[nonce]["id"] not in world.messages[channel]:
        return error(404, 10008)
    return answer(world.nonces[nonce])


@routes.get("/api/channels/{channel}/messages/{message}")
async def get_message(request):
    return answer(message) if (message := _place(request)[2]) else error(404, 10008)


@routes.patch("/api/channels/{channel}/messages/{message}")
async def edit(request):
    world, channel, message = _place(request)
    if channel not in world.channels:
        return error(404, 10003)
    if message is None:
        return error(404, 10008)
    if world.blocks(request[BODY]):
        return error(400, 200000)
    now = time.time()
    if now - snowflake_time(int(message["id"])).timestamp() > 3600:
        recent = [at for at in world.old_edits[channel] if at > now - _OLD_EDITS_SECONDS]
        if len(recent) >= _OLD_EDITS:
            return too_many(recent[0] + _OLD_EDITS_SECONDS - now, everywhere=False, code=30046)
        world.old_edits[channel] = [*recent, now]
    return answer(await world.edit(message, request[BODY]))


@routes.delete("/api/channels/{channel}/messages/{message}")
async def delete(request):
    world, _, message = _place(request)
    if message is None:
        return error(404, 10008)
    await world.delete(message)
    return web.Response(status=204)


@routes.put("/api/channels/{channel}/messages/{message}/reactions/{emoji}/@me")
async def react(request):
    world, _, message = _place(request)
    if message and int(message["author"]["id"]) in world.blockers:
        return error(403, 90001)
    world.reacted.add(request.match_info["message"])
    return web.Response(status=204)


@routes.post("/api/channels/{channel}/threads")
async def make_thread(request):
    (world, parent, _), id = _place(request), payloads.snowflake()
    if world.blocks(request[BODY]):
        return error(400, 200001)
    if len(world.threads()) >= world.most_threads:
        return error(400, 160006)
    thread = payloads.thread(id, world.channels[parent], _as_kept(request[BODY])["name"])
    world.channels[id] = thread
    await world.gateway.dispatch("THREAD_CREATE", thread | {"newly_created": True})
    return answer(thread)


@routes.post("/api/guilds/{guild}/scheduled-events")
async def list_event(request):
    own = {"id": str(payloads.snowflake()), "guild_id": request.match_info["guild"], "status": 1}
    listing = _as_kept(request[BODY]) | own | {"entity_id": None, "creator_id": str(BOT)}
    request.app[WORLD].listings[listing["id"]] = listing
    await request.app[WORLD].gateway.dispatch("GUILD_SCHEDULED_EVENT_CREATE", listing)
    return answer(listing)


@routes.get("/api/guilds/{guild}/scheduled-events")
async def listings(request):
    return answer([*request.app[WORLD].listings.values()])


@routes.route("*", "/api/guilds/{guild}/scheduled-events/{id}")
async def listing(request):
    listings, id = request.app[WORLD].listings, request.match_info["id"]
    if id not in listings:
        return error(404, 10070)
    gateway = request.app[WORLD].gateway
    if request.method == "DELETE":
        await gateway.dispatch("GUILD_SCHEDULED_EVENT_DELETE", listings.pop(id))
        return web.Response(status=204)
    if request.method == "PATCH":
        listings[id] |= _as_kept(request[BODY])
        await gateway.dispatch("GUILD_SCHEDULED_EVENT_UPDATE", listings[id])
    return answer(listings[id])


@routes.get("/api/guilds/{guild}/scheduled-events/{id}/users")
async def interested(request):
    """Always ascending by id, whichever way it is paged."""
    id, query = request.match_info["id"], request.query
    users = sorted(request.app[WORLD].interested)
    limit = min(int(query.get("limit", _USERS_A_PAGE)), _USERS_A_PAGE)
    if "before" in query:
        page = [user for user in users if user < int(query["before"])][-limit:]
    else:
        page = [user for user in users if user > int(query.get("after", 0))][:limit]
    found = [{"guild_scheduled_event_id": id, "user": payloads.user(user)} for user in page]
    if query.get("with_member") in ("1", "true"):
        for one, user in zip(found, page, strict=True):
            one["member"] = payloads.member(user) | {"nick": f"guest {user}"}
    return answer(found)


@routes.get("/api/guilds/{guild}/members/{user}")
async def member(request):
    return answer(payloads.member(int(request.match_info["user"])))


@routes.get("/api/guilds/{guild}")
async def guild(request):
    return answer(payloads.guild(int(request.match_info["guild"]), []))


@routes.post("/api/interactions/{id}/{token}/callback")
async def acknowledge(request):
    world, body = request.app[WORLD], request[BODY]
    asked, now = world.interactions.get(request.match_info["token"]), time.perf_counter()
    if asked is None or now > asked.sent + 3:
        return error(404, 10062)
    if asked.took is not None:
        return error(400, 40060)
    asked.took, asked.answer = now - asked.sent, body.get("data") or {}
    if "choices" in asked.answer:
        asked.answer = {"choices": [*map(_as_kept, asked.answer["choices"])]}
    result = {"interaction": {"id": request.match_info["id"]}, "resource": {"type": body["type"]}}
    clicked = world.messages[asked.channel].get(asked.message)
    if body["type"] == _POST:
        message = result["resource"]["message"] = await world.post(asked.channel, BOT, asked.answer)
        result["interaction"]["response_message_id"] = message["id"]
    elif body["type"] == _EDIT and clicked:
        result["resource"]["message"] = await world.edit(clicked, asked.answer)
    asked.deferred = body["type"] == _DEFER
    asked.done.set()
    return answer(result)


@routes.post("/api/webhooks/{application}/{token}")
async def follow_up(request):
    world = request.app[WORLD]
    asked = world.interactions.get(request.match_info["token"])
    if asked is None or asked.took is None:
        return error(404, 10015)
    assert not asked.deferred, "a first follow-up in the place of the answer is deprecated"
    return answer(await world.post(asked.channel, BOT, request[BODY]))


@routes.patch("/api/webhooks/{application}/{token}/messages/@original")
async def edit_answer(request):
    world = request.app[WORLD]
    asked = world.interactions[request.match_info["token"]]
    asked.answer, asked.deferred = asked.answer | request[BODY] | {"flags": 64}, False
    return answer(payloads.message(world.channels[asked.channel], BOT, asked.answer))
