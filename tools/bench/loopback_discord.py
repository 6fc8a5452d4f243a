"""Just enough of Discord to time a bot against.

The tests' simulated Discord checks everything, and the time that takes would be added to both
sides of each ratio. This one checks nothing but the rate limits.
"""

import asyncio
import json
import time
from itertools import count

from aiohttp import web
from discord.utils import time_snowflake, utcnow

from tests.support.servers import HOST, free_port

APPLICATION, GUILD, CHANNEL = "10", "20", "30"
_NEW_MESSAGE, _UPDATE_MESSAGE = 4, 7
# Requests, and seconds. Discord publishes the first; the second is what it commonly sends.
_BOT_LIMIT, _ROUTE_LIMIT = (50, 1), (5, 5)


def user(id_, name="flamewar"):
    return {"id": id_, "username": name, "discriminator": "0", "avatar": None}


def channel(id_):
    if id_ != CHANNEL:
        return {"id": id_, "type": 1, "recipients": [user(id_, "someone")]}
    return {"id": id_, "type": 0, "name": "games", "position": 0, "guild_id": GUILD}


def walk(parent):
    for component in parent.get("components", ()):
        yield component
        yield from walk(component)


class LoopbackDiscord:
    """A person's DM channel has that person's id."""

    def __init__(self):
        self.address = f"{HOST}:{free_port()}"
        self.speed = 0  # of the clock by which rate limits are kept; at 0 there are none
        self.commands = {}  # as the bot has declared them
        self.messages = {}  # by id, the latest change last
        self.requests = self.uploads = self.refusals = self.acknowledgements = 0
        self.exempt = 0  # of the requests, those made with an interaction's token
        self.connected = asyncio.Event()
        self._ids, self._sequence = count(time_snowflake(utcnow())), count(1)
        self._interactions, self._originals, self._windows = {}, {}, {}

    async def start(self):
        app = web.Application(client_max_size=2**25)
        app.add_routes([web.route("*", "/api/{path:.*}", self._rest), web.get("/", self._gateway)])
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, *self.address.split(":")).start()

    async def stop(self):
        await self._runner.cleanup()

    async def interact(self, interaction):
        """Returns the seconds until the head of the bot's answer is here."""
        id_ = str(next(self._ids))
        interaction |= {"id": id_, "token": f"token{id_}", "application_id": APPLICATION}
        answered = asyncio.get_running_loop().create_future()
        self._interactions[id_] = interaction, answered
        frame = self._frame("INTERACTION_CREATE", interaction)
        began = time.perf_counter()
        await self._socket.send_str(frame)
        return await answered - began

    def _frame(self, event, data):
        return json.dumps({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request):
        socket = self._socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 3_600_000}})
        async for frame in socket:
            if frame.json()["op"] == 1:
                await socket.send_json({"op": 11})
            elif frame.json()["op"] == 2:
                guild = {"id": GUILD, "name": "The Lounge", "channels": [channel(CHANNEL)]}
                ready = {"user": user(APPLICATION), "guilds": [guild], "session_id": "loopback"}
                ready["resume_gateway_url"] = f"ws://{self.address}"
                await socket.send_str(self._frame("READY", ready))
                self.connected.set()
        return socket

    async def _rest(self, request):
        arrived, body = time.perf_counter(), await self._body(request)
        path = request.match_info["path"].split("/")
        if path[0] == "interactions":
            return _json(self._acknowledge(path[1], body, arrived))
        self.requests += 1
        self.exempt += (exempt := path[0] == "webhooks")
        route = request.method, *path[: 3 if path[0] == "webhooks" else 2]
        left, wait = self._spend(route, *_ROUTE_LIMIT)
        headers = {"X-RateLimit-Limit": _ROUTE_LIMIT[0], "X-RateLimit-Remaining": max(0, left)}
        headers |= {"X-RateLimit-Reset-After": wait, "Via": "loopback"}
        if left < 0 or (not exempt and self._spend("all", *_BOT_LIMIT)[0] < 0):
            self.refusals += 1
            return _json({"retry_after": wait, "global": False}, headers, 429)
        return _json(self._answer(request.method, path, body), headers if self.speed else {})

    async def _body(self, request):
        if request.content_type.startswith("multipart/"):
            self.uploads += 1
            return json.loads((await request.post())["payload_json"])
        return await request.json() if request.can_read_body else None

    def _spend(self, bucket, most, seconds):
        """How many requests are left, and for how long."""
        if not self.speed:
            return most, 0
        now = time.monotonic() * self.speed
        ends, left = self._windows.get(bucket, (0, 0))
        if ends <= now:
            ends, left = now + seconds, most
        self._windows[bucket] = ends, left - 1
        return left - 1, ends - now

    def _answer(self, method, path, body):
        match method, *path:
            case "GET", "users", "@me":
                return user(APPLICATION)
            case "GET", "oauth2", "applications", "@me":
                blanks = dict.fromkeys(("name", "description", "verify_key", "icon"), "")
                flags = dict.fromkeys(("bot_public", "bot_require_code_grant"), False)
                return {"id": APPLICATION, "owner": user("1"), **blanks, **flags}
            case "PUT", "applications", _, "commands":
                self.commands = {command["name"]: command for command in body}
                return []
            case "POST", "users", "@me", "channels":
                return channel(str(body["recipient_id"]))
            case "POST", "channels", where, "messages":
                return self._post(where, body)
            case "PATCH", "channels", where, "messages", id_:
                return self._edit(id_, body)
            case "PATCH", "webhooks", _, token, "messages", "@original":
                return self._edit(self._originals[token], body)
            case "PATCH", "webhooks", _, _, "messages", id_:
                return self._edit(id_, body)
            case "POST", "webhooks", _, _:
                return self._post(CHANNEL, body)
            case "DELETE", *_, token, "messages", id_:
                return self.messages.pop(self._originals[token] if id_ == "@original" else id_, {})
        raise web.HTTPNotFound

    def _acknowledge(self, id_, body, arrived):
        interaction, answered = self._interactions.pop(id_)
        self.acknowledgements += 1
        answered.set_result(arrived)
        answer = {"interaction": {"id": id_, "type": interaction["type"]}}
        if body["type"] == _NEW_MESSAGE:
            message = self._post(interaction["channel_id"], body["data"])
        elif "message" in interaction:
            changes = body["data"] if body["type"] == _UPDATE_MESSAGE else {}
            message = self._edit(interaction["message"]["id"], changes)
        else:
            message = self._post(interaction["channel_id"], {})
        self._originals[interaction["token"]] = message["id"]
        answer["interaction"]["response_message_id"] = message["id"]
        return answer | {"resource": {"type": body["type"], "message": message}}

    def _post(self, where, body):
        id_ = str(next(self._ids))
        message = {"id": id_, "channel_id": where, "author": user(APPLICATION), "type": 0}
        message |= {"content": "", "flags": body.get("flags", 0), "edited_timestamp": None}
        message |= dict.fromkeys(("tts", "pinned", "mention_everyone"), False)
        lists = ("attachments", "embeds", "mentions", "mention_roles", "components")
        self.messages[id_] = message | {key: [] for key in lists}
        return self._edit(id_, body)

    def _edit(self, id_, body):
        if id_ not in self.messages:
            raise web.HTTPNotFound
        changes = {key: body[key] for key in ("content", "components") if body.get(key) is not None}
        for part in walk(changes):
            for item in part.get("items", ()):  # of a gallery
                item["media"]["attachment_id"] = id_
        self.messages[id_] = self.messages.pop(id_) | changes
        return self.messages[id_]


def _json(data, headers=None, status=200):
    # discord.py wants this content type exactly, with no charset.
    headers = {key: str(value) for key, value in (headers or {}).items()}
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)
