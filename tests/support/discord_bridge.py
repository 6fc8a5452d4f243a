"""Serves simcord's Discord on loopback, over HTTP and a WebSocket, to a bot in its own process."""

import asyncio
import io
import itertools
import json
from contextlib import asynccontextmanager

import discord
from aiohttp import web
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.support.discord_world import simulated_discord
from tests.support.servers import HOST, free_port

TOKEN = "loopback.test.token"
_THREAD_BUCKET = {
    "X-RateLimit-Limit": "50",
    "X-RateLimit-Remaining": "49",
    "X-RateLimit-Reset-After": "300",
}


def _json(data, status=200):
    # discord.py wants this content type exactly, with no charset.
    body = json.dumps(data).encode()
    return web.Response(body=body, status=status, headers={"Content-Type": "application/json"})


async def _body(request):
    if not request.content_type.startswith("multipart/"):
        return await request.json() if request.can_read_body else None, []
    form = dict(await request.post())
    body = json.loads(form.pop("payload_json"))
    return body, [discord.File(io.BytesIO(f.file.read()), f.filename) for f in form.values()]


class Bridge:
    def __init__(self, env, port):
        self.env, self.port = env, port
        self.connections = 0
        self.sockets = set()

    @property
    def config(self):
        address = f"{HOST}:{self.port}"
        return f'[discord]\napi_url = "http://{address}/api"\ngateway_url = "ws://{address}"\n'

    async def cut(self, code=4000):
        """4000 is "unknown error", after which a client may resume."""
        for socket in list(self.sockets):
            await socket.close(code=code)

    async def rest(self, request):
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        try:
            body, files = await _body(request)
        except ConnectionResetError:  # the bot was killed in mid-request
            return web.Response(status=400)
        path = "/" + request.match_info["path"]
        try:
            details = {"json": body, "params": dict(request.query), "files": files}
            answer = router.dispatch(self.env.backend, request.method, path, **details)
        except BackendError as error:
            return _json({"code": error.code, "message": str(error)}, error.status)
        if answer is None:
            return web.Response(status=204)
        response = _json(answer)
        response.headers.update(_THREAD_BUCKET if path.endswith("/threads") else {})
        return response

    async def gateway(self, request):
        socket, backend = web.WebSocketResponse(), self.env.backend
        await socket.prepare(request)
        outgoing, sequence = asyncio.Queue(), itertools.count(1)

        def emit(event, payload):
            outgoing.put_nowait(
                json.dumps({"op": 0, "t": event, "s": next(sequence), "d": payload})
            )

        async def pump():
            while True:
                await socket.send_str(await outgoing.get())

        pumping = asyncio.create_task(pump())
        self.sockets.add(socket)
        try:
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
            async for message in socket:
                match json.loads(message.data)["op"]:
                    case 1:
                        await socket.send_json({"op": 11})
                    case 2:
                        self._identify(emit)
                    case 6:
                        emit("RESUMED", {})
                if json.loads(message.data)["op"] in (2, 6):
                    backend.subscribers.append(emit)
                    self.connections += 1
        except ConnectionError:
            pass
        finally:
            pumping.cancel()
            self.sockets.discard(socket)
            if emit in backend.subscribers:
                backend.subscribers.remove(emit)
        return socket

    def _identify(self, emit):
        backend = self.env.backend
        ready = {
            "user": dict(serializers.user_payload(backend.bot_user)),
            "guilds": [{"id": str(id_), "unavailable": True} for id_ in backend.guilds],
            "session_id": "loopback",
            "resume_gateway_url": f"ws://{HOST}:{self.port}",
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        emit("READY", ready)
        for guild in backend.guilds.values():
            emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild))


@asynccontextmanager
async def bridged_discord():
    # simcord needs a client of its own to read messages through. This one never answers.
    async with simulated_discord(discord.Client(intents=discord.Intents.default())) as env:
        bridge = Bridge(env, free_port())
        app = web.Application()
        app.add_routes(
            [web.route("*", "/api/{path:.*}", bridge.rest), web.get("/", bridge.gateway)]
        )
        runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, HOST, bridge.port).start()
        try:
            yield bridge
        finally:
            await runner.cleanup()
