"""One connection to a server, from the socket to being logged in, and keeping it alive."""

import asyncio
import base64
import logging
import random
import re
import ssl
from collections.abc import Callable
from typing import Any

from irc.client import Event
from irc.client_aio import AioConnection, AioReactor
from irc.connection import AioFactory
from jaraco.stream.buffer import LenientDecodingLineBuffer

from bot.config import ConfigError, IrcConfig
from games.text import clean

log = logging.getLogger(__name__)

QUIET_SECONDS = 60.0  # then we PING; as long again, and the server is taken for dead
_CONNECT_SECONDS = 30
_WANTED = {
    "account-notify",
    "account-tag",
    "chghost",
    "extended-join",
    "message-tags",
    "multi-prefix",
}
_SASL_CHUNK = 400
_LINE_BREAK = re.compile("[\r\n\0]")


class _Connection(AioConnection):  # type: ignore[misc]
    buffer_class = LenientDecodingLineBuffer  # people still speak Latin-1

    def send_raw(self, string: str) -> None:
        if _LINE_BREAK.search(string):
            raise ValueError("a line break would begin a second IRC command")
        if not self.transport.is_closing():
            self.transport.write(f"{string}\r\n".encode())

    def _process_line(self, line: str) -> None:
        try:
            super()._process_line(line)
        except Exception:
            log.exception("A line from the server could not be handled")


class _Reactor(AioReactor):  # type: ignore[misc]
    connection_class = _Connection


class Link:
    """Passes every event to `handle`, after dealing with what concerns the connection itself."""

    def __init__(self, config: IrcConfig, password: str, handle: Callable[[Event], None]) -> None:
        self.capabilities: set[str] = set()
        self.features: dict[str, str] = {}  # from numeric 005
        self.registered = False
        self.parted_cleanly = False  # the server has answered our QUIT, so it has had every line
        self._config, self._password, self._handle = config, password, handle
        self._offered: set[str] = set()
        self._logged_in = False
        self._nick_tried = config.nick
        self._heard = True
        self._reason = "the server closed the connection"
        loop = asyncio.get_running_loop()
        self._closed: asyncio.Future[None] = loop.create_future()
        reactor = _Reactor(on_connect=lambda *_: self.write("CAP LS 302"), loop=loop)
        reactor.add_global_handler("all_events", self._on_event)
        self._connection = reactor.server()

    @property
    def nick(self) -> str:
        return str(self._connection.get_nickname())

    @property
    def status_modes(self) -> dict[str, str]:
        """Such as {"o": "@", "v": "+"}."""
        _, modes, symbols = re.split("[()]", self.features.get("PREFIX") or "(ov)@+")
        return dict(zip(modes, symbols, strict=False))

    def write(self, line: str) -> None:
        self._connection.send_raw(line)

    async def run(self) -> None:
        """Raises `OSError` when the link is lost, and `ConfigError` if trying again cannot help."""
        config = self._config
        async with asyncio.timeout(_CONNECT_SECONDS):
            await self._connection.connect(
                config.host,
                config.port,
                config.nick,
                username="flamewar",
                ircname=f"flamewar, a game bot: {config.prefix}help",
                connect_factory=AioFactory(ssl=config.tls or None),  # True checks the certificate
            )
        try:
            pinged = False
            while not (await asyncio.wait([self._closed], timeout=QUIET_SECONDS))[0]:
                if pinged and not self._heard:
                    raise ConnectionError("the server has gone silent")
                if pinged := not self._heard:
                    self.write("PING :flamewar")
                self._heard = False
            self._closed.result()
            raise ConnectionError(self._reason)
        except asyncio.CancelledError:
            self.write("QUIT :Games are saved. Back soon.")
            self._handle = lambda _: None
            self.parted_cleanly = bool((await asyncio.wait([self._closed], timeout=1))[0])
            raise
        finally:
            self._connection.transport.abort()

    def _on_event(self, connection: Any, event: Event) -> None:
        self._heard = True
        match event.type, event.target, event.arguments:
            case "all_raw_messages", _, _:
                return
            case "cap", _, ["LS", *more, offered]:
                self._offered |= {name.partition("=")[0] for name in offered.split()}
                if not more:
                    self._request_capabilities()
            case "cap", _, ["ACK" | "NAK" as verdict, names]:
                self.capabilities |= set(names.split()) if verdict == "ACK" else set()
                self.write("AUTHENTICATE PLAIN" if "sasl" in self.capabilities else "CAP END")
            case "authenticate", "+", _:
                self._send_password()
            case "saslsuccess", _, _:
                self._logged_in = True
                self.write("CAP END")
            case "saslfail" | "sasltoolong" | "nicklocked", _, _:
                refusal = f"the server refused the password of the account {self._config.account}"
                self._close(ConfigError(refusal))
            case "nicknameinuse" | "nickcollision" | "unavailresource", _, _ if not self.registered:
                # Nine characters at most, so that no server cuts it back to the one that is taken.
                self._nick_tried = f"{self._config.nick[:7]}{random.randrange(10, 100)}"
                self.write(f"NICK {self._nick_tried}")
            case "erroneusnickname", _, _ if not self.registered:
                self._close(ConfigError(f"the server refuses the nick {self._nick_tried}"))
            case "welcome", _, _:
                self.registered = True
                if self._config.account and not self._logged_in:
                    self._close(ConnectionError("the server offers no SASL login just now"))
            case "featurelist", _, [*features, _]:
                self.features |= dict(feature.partition("=")[::2] for feature in features)
            case "error", reason, _:
                self._reason = reason
            case "disconnect", _, _:
                self._close(None)
        if not self._closed.done():
            self._handle(event)

    def _request_capabilities(self) -> None:
        wanted = self._offered & (_WANTED | ({"sasl"} if self._config.account else set()))
        self.write(f"CAP REQ :{' '.join(sorted(wanted))}" if wanted else "CAP END")

    def _send_password(self) -> None:
        login = base64.b64encode(f"\0{self._config.account}\0{self._password}".encode()).decode()
        for start in range(0, len(login) + 1, _SASL_CHUNK):
            self.write(f"AUTHENTICATE {login[start : start + _SASL_CHUNK] or '+'}")

    def _close(self, error: Exception | None) -> None:
        if self._closed.done():
            return
        if error:
            self._closed.set_exception(error)
        else:
            self._closed.set_result(None)


def is_hopeless(error: Exception) -> bool:
    return isinstance(error, ConfigError | ssl.SSLCertVerificationError)


def explain(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"its TLS certificate cannot be trusted ({error.verify_message})"
    if isinstance(error, ssl.SSLError):
        return "TLS failed; for a port without it, the URL begins with irc://"
    return clean(str(error)) or "no answer"
