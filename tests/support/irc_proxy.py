"""The wire between the bot and a real server, which a test can tap, cut or spoil."""

import asyncio
from contextlib import asynccontextmanager, suppress

from tests.support.servers import HOST


class Proxy:
    def __init__(self, server_port, tls=None):
        self.server_port, self.port, self._tls = server_port, 0, tls
        self.delay = 0  # seconds before the server hears of a connection
        self.connections = 0
        self.sent = []  # every line of the bot's
        self.edit = lambda line: line  # each line of the server's, on its way to the bot
        self.edit_sent = lambda line: line  # and each of the bot's
        self._links = {}  # our end towards the bot, and our end towards the server
        self._dead = set()

    def cut(self):
        for ends in self._links.items():
            for end in ends:
                end.transport.abort()

    def go_silent(self):
        """Nothing more passes either way on the present links, and neither side is told."""
        self._dead |= self._links.keys()

    def inject(self, *lines):
        """As if the server had sent them."""
        for bot in self._links:
            bot.write(b"".join(line + b"\r\n" for line in lines))

    async def serve(self, from_bot, bot):
        await asyncio.sleep(self.delay)
        from_server, server = await asyncio.open_connection(HOST, self.server_port, ssl=self._tls)
        self._links[bot] = server
        self.connections += 1

        async def carry(reader, writer, passing):
            with suppress(ConnectionError):
                async for line in reader:
                    if (line := passing(line)) and bot not in self._dead:
                        writer.write(line)
            writer.close()

        await asyncio.gather(
            carry(from_bot, server, self._note), carry(from_server, bot, lambda x: self.edit(x))
        )
        del self._links[bot]

    def _note(self, line):
        self.sent.append(line.decode().removesuffix("\r\n"))
        return self.edit_sent(line)


@asynccontextmanager
async def proxied(server_port, tls=None):
    proxy = Proxy(server_port, tls)
    listener = await asyncio.start_server(proxy.serve, HOST)
    proxy.port = listener.sockets[0].getsockname()[1]
    try:
        yield proxy
    finally:
        listener.close()
        proxy.cut()
        while proxy._links:
            await asyncio.sleep(0.002)
