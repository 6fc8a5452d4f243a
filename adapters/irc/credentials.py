"""One network's secrets, read from the environment, and its certificates."""

import ipaddress
import os
import re
import ssl
from contextlib import suppress
from dataclasses import dataclass, field

from bot.config import ConfigError, IrcConfig

_UNSENDABLE = re.compile("[\r\n\ud800-\udfff]")


@dataclass(frozen=True, repr=False)
class Credentials:
    password: str = ""
    server_password: str = ""
    channel_keys: dict[str, str] = field(default_factory=dict)  # by channel, in lower case
    tls: ssl.SSLContext | None = None  # if the system's own will not do

    @property
    def secrets(self) -> list[str]:
        held = (self.password, self.server_password, *self.channel_keys.values())
        return [secret for secret in held if secret]

    def join_line(self, channel: str) -> str:
        return f"JOIN {channel} {self.channel_keys.get(channel.lower(), '')}".rstrip(" ")

    def hide(self, text: str) -> str:
        """Blank the secrets in a server's complaint, which may quote what it was sent."""
        for secret in sorted(self.secrets, key=len, reverse=True):
            text = text.replace(secret, "***")
        return text


def read_credentials(config: IrcConfig) -> Credentials:
    password = server_password = ""
    if config.needs_password:
        whose = f"the account {config.account}" if config.account else "login"
        password = _secret(config.password_env, "password_env", f"{whose} needs its password")
    if variable := config.server_password_env:
        need = f"{config.host} needs its server password"
        server_password = _secret(variable, "server_password_env", need)
    keys = {name.lower(): _channel_key(name, env) for name, env in config.channel_keys_env.items()}
    credentials = Credentials(password, server_password, keys, _tls_context(config))
    safe = config.tls or _is_loopback(config.host)
    if credentials.secrets and not safe and not config.allow_unencrypted_passwords:
        raise ConfigError(
            f"a password or key may not go to {config.host} unencrypted; use ircs://,"
            " or set allow_unencrypted_passwords = true if the network has no TLS"
        )
    return credentials


def _secret(variable: str, setting: str, need: str) -> str:
    # What does not look like a variable's name may be the secret itself, written in its place.
    named = variable if re.fullmatch("[A-Z_][A-Z0-9_]*", variable) else ""
    where = named or f"the environment variable that {setting} names"
    if not (secret := os.environ.get(variable, "").strip("\r\n")):
        raise ConfigError(f"{need} in {where}")
    if _UNSENDABLE.search(secret):
        raise ConfigError(f"{where} must hold one line of UTF-8")
    return secret


def _channel_key(channel: str, variable: str) -> str:
    key = _secret(variable, "channel_keys_env", f"{channel} needs its key").strip()
    if not re.fullmatch(r"[^\s,:][^\s,]*", key):
        raise ConfigError(f"the key of {channel} must be one word, with no comma or leading colon")
    return key


def _tls_context(config: IrcConfig) -> ssl.SSLContext | None:
    if not config.ca_file and not config.client_cert:
        return None
    try:
        context = ssl.create_default_context(cafile=config.ca_file or None)
    except OSError as error:
        raise _unusable("ca_file", config.ca_file, error, "a certificate") from None
    try:
        if config.client_cert:
            # With no passphrase given, OpenSSL would wait for one to be typed.
            context.load_cert_chain(config.client_cert, password="")
    except OSError as error:
        contents = "a certificate and its key, with no passphrase,"
        raise _unusable("client_cert", config.client_cert, error, contents) from None
    return context


def _unusable(setting: str, path: str, error: OSError, contents: str) -> ConfigError:
    if isinstance(error, ssl.SSLError):
        return ConfigError(f"{setting}: {path} must hold {contents} in PEM form")
    return ConfigError(f"{setting}: cannot read {path}: {error.strerror}")


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"
