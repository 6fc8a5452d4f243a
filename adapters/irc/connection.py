"""One connection to a server, from the socket to being logged in, and keeping it alive."""

import asyncio
import base64
import random
import ssl
from collections.abc import Callable
from typing import Any

from irc.client import Event
from irc.connection import AioFactory

from adapters.irc.wire import Reactor
from bot.config import ConfigError, IrcConfig
from games.api.text import clean

QUIET_SECONDS = 15.0  # then we PING; twice as long again, and the server is taken for dead
_PARTING_SECONDS = 3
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


class SilenceError(ConnectionError):
    """The connection was dead for some time before we knew."""


class Connection:
    """Passes every event to `handle`, after dealing with what concerns the connection itself."""

    def __init__(self, config: IrcConfig, password: str, handle: Callable[[Event], None]) -> None:
        self.capabilities: set[str] = set()
        self.features: dict[str, str] = {}  # from numeric 005
        self.software = ""  # from numeric 004
        self.offered: set[str] = set()  # capabilities, whether we want them or not
        self.logged_in = False
        self.nick = config.nick
        self.registered = False
        self.parting = False  # QUIT is sent, so no later line would be heard
        self.parted_cleanly = False  # the server has answered our QUIT, so it has had every line
        self._config, self._password, self._handle = config, password, handle
        self._quiet_spells = 0
        self._reason = "the server closed the connection"
        loop = asyncio.get_running_loop()
        self._closed: asyncio.Future[None] = loop.create_future()
        reactor = Reactor(on_connect=lambda *_: self.write("CAP LS 302"), loop=loop)
        reactor.add_global_handler("all_events", self._on_event)
        self._socket = reactor.server()

    def write(self, line: str) -> None:
        self._socket.send_raw(line)

    async def run(self) -> None:
        """Raises `OSError` when it is lost, and `ConfigError` if trying again cannot help."""
        config = self._config
        async with asyncio.timeout(_CONNECT_SECONDS):
            await self._socket.connect(
                config.host,
                config.port,
                config.nick,
                username="flamewar",
                ircname=f"flamewar, a game bot: {config.prefix}help",
                connect_factory=AioFactory(ssl=config.tls or None),  # True checks the certificate
            )
        try:
            await self._keep_alive()
        except asyncio.CancelledError:
            self.write("QUIT :Games are saved. Back soon.")
            self.parting = True
            await asyncio.wait([self._closed], timeout=_PARTING_SECONDS)
            raise
        finally:
            self._socket.transport.abort()

    async def _keep_alive(self) -> None:
        while not (await asyncio.wait([self._closed], timeout=QUIET_SECONDS))[0]:
            if self._quiet_spells == 3:
                raise SilenceError("the server has gone silent")
            if self._quiet_spells == 1 and self.registered:
                self.write("PING :flamewar")
            self._quiet_spells += 1
        self._closed.result()
        raise ConnectionError(self._reason)

    def _on_event(self, connection: Any, event: Event) -> None:
        self._quiet_spells = 0
        if not self.registered:
            self._register(event)
        match event.type, event.target, event.arguments:
            case "nick", nick, _ if nick and event.source.nick == self.nick:
                self.nick = nick
            case "myinfo", _, [_, software, *_]:
                self.software = software
            case "featurelist", _, [*features, _]:
                self._note_features(features)
            case "cap", _, ["DEL", names] if self.capabilities & _WANTED & set(names.split()):
                # What we know of people's accounts could now go stale unseen.
                self._close(ConnectionError(f"the server has withdrawn {names}"))
            case "error", reason, _:
                self._reason, self.parted_cleanly = reason, self.parting
            case "disconnect", _, _:
                self._close(None)
        if not self._closed.done():
            self._handle(event)

    def _register(self, event: Event) -> None:
        match event.type, event.target, event.arguments:
            case "cap", _, ["LS", *more, offered]:
                self.offered |= {name.partition("=")[0] for name in offered.split()}
                if not more:
                    self._request_capabilities()
            case "cap", _, ["ACK" | "NAK" as verdict, names]:
                self.capabilities |= set(names.split()) if verdict == "ACK" else set()
                self.write("AUTHENTICATE PLAIN" if "sasl" in self.capabilities else "CAP END")
            case "authenticate", "+", _ if "sasl" in self.capabilities:
                self._send_password()
            case "saslsuccess", _, _:
                self.logged_in = True
                self.write("CAP END")
            case "saslmechs", _, [mechanisms, *_] if "PLAIN" not in mechanisms.split(","):
                self._close(ConfigError("the server takes no password by SASL PLAIN"))
            case "saslfail" | "sasltoolong" | "nicklocked", _, _:
                refusal = f"the server refused the password of the account {self._config.account}"
                self._close(ConfigError(refusal))
            case "nicknameinuse" | "nickcollision" | "unavailresource", _, _:
                # Nine characters at most, so that no server cuts it back to the one that is taken.
                self.nick = f"{self._config.nick[:7]}{random.randrange(10, 100)}"
                self.write(f"NICK {self.nick}")
            case "erroneusnickname", _, _:
                self._close(ConfigError(f"the server refuses the nick {self.nick}"))
            case "welcome", nick, _:
                self.nick, self.registered = nick, True
                if self._config.account and not self.logged_in:
                    self._close(ConnectionError("the server offers no SASL login just now"))

    def _note_features(self, features: list[str]) -> None:
        for name, _, value in (feature.partition("=") for feature in features):
            if name.startswith("-"):
                self.features.pop(name[1:], None)
            else:
                self.features[name] = value

    def _request_capabilities(self) -> None:
        wanted = self.offered & (_WANTED | ({"sasl"} if self._config.account else set()))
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
