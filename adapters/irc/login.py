"""Logs the bot in to its account: by SASL while it registers, or by the host's own lines after."""

import asyncio
import base64
import logging
from collections.abc import Callable

from irc.client import Event

from bot.config import LOGIN_FIELD, ConfigError, IrcConfig

log = logging.getLogger(__name__)

SERVICES_SECONDS = 5.0  # for services to act, as X, Q and some NickServs confirm only in words
_SASL_CHUNK = 400


class Login:
    """The login of one connection."""

    def __init__(self, config: IrcConfig, password: str, write: Callable[[str], None]) -> None:
        self.succeeded = False
        self._config, self._password, self._write = config, password, write
        self._mechanism = "EXTERNAL" if config.client_cert else "PLAIN"
        self._mechanism_offered = True  # until the server lists others
        self._in_sasl = False
        self._nick = ""
        self._timer: asyncio.TimerHandle | None = None
        self._then: Callable[[], None] | None = None  # while we wait for services

    @property
    def wants_sasl(self) -> bool:
        return self._config.logs_in and not self._config.login

    def note_mechanisms(self, mechanisms: str) -> None:
        self._mechanism_offered = not mechanisms or self._mechanism in mechanisms.split(",")

    def begin_sasl(self) -> None:
        if self._mechanism_offered:
            self._in_sasl = True
            self._write(f"AUTHENTICATE {self._mechanism}")
        else:
            self._end_sasl()

    def handle(self, event: Event) -> None:
        """Take the login a step on. Raises `ConfigError` if it cannot succeed as configured."""
        match event.type, event.target, event.arguments:
            case "authenticate", "+", _ if self._in_sasl:
                self._send_proof()
            case "saslmechs", _, [mechanisms, *_]:
                self.note_mechanisms(mechanisms)
            case "saslsuccess" | "saslalready", _, _ if self._in_sasl:
                self.succeeded = True
                self._end_sasl()
            case "saslfail" | "sasltoolong" | "nicklocked", _, _ if self._in_sasl:
                if self._mechanism_offered:
                    raise ConfigError(self._refusal())
                self._end_sasl()
            case "saslaborted", _, _ if self._in_sasl:  # Solanum's answer while services are down
                log.warning("%s: SASL was aborted; services may be down", self._config.host)
                self._write("QUIT :SASL was aborted")  # to try again, as after any lost connection
            case "welcome", _, _ if self.wants_sasl and not self.succeeded:
                if not self._config.client_cert:  # services may yet know that by its fingerprint
                    raise ConfigError(
                        f"the server offers no SASL PLAIN for the account {self._config.account};"
                        " unless its services are down, set login or client_cert, or remove account"
                    )
            case "loggedin", _, _:
                self.succeeded = True
                self._finish()
            case "loggedout", _, _:
                self.succeeded = False
            case "307" | "whoisaccount", me, [nick, *_] if nick == me:
                self.succeeded = True  # two ways for WHOIS to say so
            case "endofwhois", me, [nick, *_] if nick == me:
                self._finish()

    def after_greeting(self, nick: str, then: Callable[[], None]) -> None:
        """Calls `then` once it is time to join channels, whether or not the login succeeded."""
        values = {"account": self._config.account, "password": self._password, "nick": nick}
        for line in self._config.login:
            self._write(LOGIN_FIELD.sub(lambda field: values[field[1]], line))
        if self.succeeded or not self._config.logs_in:
            then()
        else:
            self._nick, self._then = nick, then
            self._wait_for(self._ask_the_server)

    def close(self) -> None:
        self._then = None
        if self._timer:
            self._timer.cancel()

    def _ask_the_server(self) -> None:
        self._write(f"WHOIS {self._nick}")
        self._wait_for(self._finish)

    def _wait_for(self, step: Callable[[], None]) -> None:
        self._timer = asyncio.get_running_loop().call_later(SERVICES_SECONDS, step)

    def _finish(self) -> None:
        if then := self._then:
            self.close()
            then()

    def _send_proof(self) -> None:
        """Send the password, or for EXTERNAL nothing, as the certificate has said it all."""
        plain = f"\0{self._config.account}\0{self._password}" if self._mechanism == "PLAIN" else ""
        proof = base64.b64encode(plain.encode()).decode()
        for start in range(0, len(proof) + 1, _SASL_CHUNK):
            self._write(f"AUTHENTICATE {proof[start : start + _SASL_CHUNK] or '+'}")

    def _end_sasl(self) -> None:
        self._in_sasl = False
        self._write("CAP END")

    def _refusal(self) -> str:
        if self._config.client_cert:
            return "the server refused client_cert; add it to the account with NickServ's CERT ADD"
        return f"the server refused the password of the account {self._config.account}"
