"""The config file, and the same settings given as a URL on the command line."""

import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, get_args
from urllib.parse import unquote, urlsplit

import msgspec
from msgspec import Meta, Struct, field

from games.api.text import listed, nearest

DEFAULT_FILE = Path("config.toml")
LONGEST_FILE = 100_000  # characters
_MOST_DOTS = 200
_PORTS = {"irc": 6667, "ircs": 6697}
_NICK = re.compile(r"[A-Za-z\[\]\\`_^{|}][\w\[\]\\`^{|}-]*", re.ASCII)
_CHANNEL = re.compile(r"[#&][^\s,\x00-\x1f]+")
_KEY_IN_URL = re.compile(r"[^,\s][,\s]+[^#&,\s]")  # a word after a channel, with no #
_KEY_ADVICE = "put the key in an environment variable, and name that in channel_keys_env"
LOGIN_FIELD = re.compile(r"\{(\w+)\}")
_LOGIN_FIELDS = ("account", "password", "nick")

Line = Annotated[str, Meta(max_length=400)]
Positive = Annotated[float, Meta(gt=0)]


class ConfigError(ValueError):
    """A mistake in the config. The message names the file or the key, and what is wrong with it."""


class TablesConfig(Struct, frozen=True):
    turn_seconds: Positive = 90
    response_seconds: Positive = 20
    computer_seconds: Annotated[float, Meta(ge=0, le=3600)] = 1.5
    slow_hours: Annotated[float, Meta(gt=0, le=72)] = 12
    per_person: Annotated[int, Meta(ge=1)] = 5
    per_community: Annotated[int, Meta(ge=1)] = 1500


class DiscordConfig(Struct, frozen=True):
    token_env: str = "DISCORD_TOKEN"
    api_url: str = "https://discord.com/api/v10"
    gateway_url: str = "wss://gateway.discord.gg"
    shards: Annotated[int, Meta(ge=1)] = 1
    pictures: bool = True

    def __post_init__(self) -> None:
        for key, scheme in (("api_url", "http"), ("gateway_url", "ws")):
            if not re.match(f"{scheme}s?://[^/]", getattr(self, key)):
                raise ConfigError(f"{key} must begin with {scheme}s:// or {scheme}://")


class IrcConfig(Struct):
    url: str = ""
    name: str = ""
    nick: str = "flamewar"
    channels: list[str] = []
    prefix: str = "!"
    account: str = ""
    password_env: str = "IRC_PASSWORD"
    ignore: list[str] = []
    burst: Annotated[int, Meta(ge=1)] | None = None  # left out, the server's kind decides
    lines_per_second: Annotated[float, Meta(gt=0, le=1e9)] | None = None
    realname: Line = ""
    server_password_env: str = ""
    channel_keys_env: dict[str, str] = {}
    client_cert: str = ""
    ca_file: str = ""
    login: Annotated[list[Line], Meta(max_length=5)] = []  # they are sent at once
    allow_unencrypted_passwords: bool = False

    def __post_init__(self) -> None:
        try:
            url = urlsplit(self.url.strip())
            usable = url.scheme in _PORTS and self.host.encode("idna") and self.port
        except ValueError:
            usable = False
        if not usable or "@" in url.netloc:
            raise ConfigError("url must look like ircs://irc.example.net:6697/#games")
        self._gather_channels(self.url.strip().partition(f"//{url.netloc}")[2])
        self._check_login()
        for key in ("realname", "client_cert", "ca_file"):
            if re.search(r"[\r\n\0]", getattr(self, key)):
                raise ConfigError(f"{key} must be one line; for a backslash, use 'single quotes'")
        if (self.client_cert or self.ca_file) and not self.tls:
            raise ConfigError("client_cert and ca_file need TLS: a url that begins with ircs://")
        if not _NICK.fullmatch(self.nick):
            raise ConfigError(f"nick: {self.nick!r} is not an IRC nick")
        if not re.fullmatch(r"\S+", self.prefix):
            raise ConfigError("prefix must be one or more characters, with no space")

    def _gather_channels(self, after_host: str) -> None:
        listing = unquote(after_host).strip("/")
        if re.search(r"\?[^,\s]", after_host) or _KEY_IN_URL.search(listing):
            raise ConfigError(
                f"url seems to hold a channel's key; {_KEY_ADVICE}. For two channels, write #a,#b"
            )
        in_url = [name for name in re.split("[, ]", listing) if name]
        self.channel_keys_env = {
            _channel(name, "channel_keys_env"): variable
            for name, variable in self.channel_keys_env.items()
        }
        names = [_channel(name, "channels") for name in self.channels + in_url]
        known = {name.lower() for name in names}
        self.channels = names + [n for n in self.channel_keys_env if n.lower() not in known]

    def _check_login(self) -> None:
        """Refuse a bad login line, naming it by number in case a password was written into it."""
        for number, line in enumerate(self.login, 1):
            fields = set(LOGIN_FIELD.findall(line))
            if not re.fullmatch(r"[A-Za-z]+ [^\r\n\0]+", line) or line.lower().startswith("msg "):
                example = "PRIVMSG NickServ :IDENTIFY {account} {password}"
                raise ConfigError(f"login: line {number} must be one raw line, such as {example}")
            if not fields.issubset(_LOGIN_FIELDS):
                known = listed(f"{{{name}}}" for name in _LOGIN_FIELDS)
                raise ConfigError(f"login: line {number} may have only {known} in braces")
            if "account" in fields and not self.account:
                raise ConfigError(f"login: line {number} has {{account}}, but account is not set")

    @property
    def logs_in(self) -> bool:
        return bool(self.account or self.client_cert or self.needs_password)

    @property
    def needs_password(self) -> bool:
        if self.login:
            return any("{password}" in line for line in self.login)
        return bool(self.account) and not self.client_cert

    @property
    def host(self) -> str:
        return urlsplit(self.url.strip()).hostname or ""

    @property
    def tls(self) -> bool:
        return urlsplit(self.url.strip()).scheme == "ircs"

    @property
    def port(self) -> int:
        url = urlsplit(self.url.strip())
        return _PORTS[url.scheme] if url.port is None else url.port

    @property
    def network(self) -> str:
        """What tables and ratings are filed under. Turning TLS on must not change it."""
        address = self.host if self.port in _PORTS.values() else f"{self.host}:{self.port}"
        return f"irc:{self.name.lower() or address}"


def _channel(name: str, setting: str) -> str:
    name = name.strip()
    name = name if name.startswith(("#", "&")) else f"#{name}"
    if re.search(r"[\s,]|\?\w+=", name):  # not quoted, as what follows may be a key
        raise ConfigError(f"{setting}: each entry is one channel, with no key; {_KEY_ADVICE}")
    if not _CHANNEL.fullmatch(name):
        raise ConfigError(f"{setting}: {name!r} is not the name of one channel")
    return name


class Config(Struct):
    database: Annotated[str, Meta(pattern=r"^[^\x00]+$")] = "flamewar.db"
    commands_per_minute: Annotated[int, Meta(ge=0)] = 60
    tables: TablesConfig = field(default_factory=TablesConfig)
    discord: DiscordConfig = field(default_factory=DiscordConfig)
    irc: list[IrcConfig] = []

    def __post_init__(self) -> None:
        networks = [block.network for block in self.irc]
        if len(set(networks)) < len(networks):
            raise ConfigError("two [[irc]] blocks are for one network; merge them, or name each")

    def add_irc(self, url: str, nick: str | None, account: str | None) -> None:
        """Add a network from the command line, or more channels to one that is known."""
        try:
            given = IrcConfig(url, nick=nick or "flamewar", account=account or "")
        except ConfigError as error:
            raise ConfigError(f"--irc: {error}") from None
        for known in self.irc:
            if (known.host, known.port) == (given.host, given.port) or (
                known.network == given.network
            ):
                known.channels += given.channels
                known.nick, known.account = nick or known.nick, account or known.account
                return
        self.irc.append(given)


def load(path: Path | None) -> Config:
    """The given file, else `config.toml` if there is one, else the defaults."""
    if path is None and not DEFAULT_FILE.exists():
        return Config()
    path = path or DEFAULT_FILE
    try:
        data = tomllib.loads(_read(path))
        _refuse_unknown_keys(data, Config)
        config = msgspec.convert(data, Config)
    except OSError as error:
        raise ConfigError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path} is not UTF-8; save it again in that encoding") from None
    except RecursionError:
        raise ConfigError(f"{path} is nested too deeply to be a config") from None
    except ValueError as error:
        raise ConfigError(f"{path}: {str(error).replace('`$.', '`')}") from None
    config.database = _beside(path, config.database)
    for block in config.irc:
        block.client_cert = block.client_cert and _beside(path, block.client_cert)
        block.ca_file = block.ca_file and _beside(path, block.ca_file)
    return config


def _beside(config_file: Path, name: str) -> str:
    # Unlike `Path.expanduser`, this leaves an unknown user's ~name as it is.
    return str(config_file.parent / os.path.expanduser(name))  # noqa: PTH111


def _read(path: Path) -> str:
    with path.open(encoding="utf-8-sig") as file:
        text = file.read(LONGEST_FILE + 1)
    if len(text) > LONGEST_FILE:
        raise ValueError(f"a config may have {LONGEST_FILE:,} characters, and this has more")
    # `tomllib` takes time and memory by the square of a dotted key's length.
    if any(line.count(".") > _MOST_DOTS for line in text.split("\n")):
        raise ValueError(f"a line may have {_MOST_DOTS} dots; this is nested too deeply")
    return text


_SECTIONS = (TablesConfig, DiscordConfig, IrcConfig)


def _refuse_unknown_keys(data: dict[str, Any], schema: type[Struct], where: str = "") -> None:
    types = {known.name: known.type for known in msgspec.structs.fields(schema)}
    for key, value in data.items():
        if key not in types:
            guess = nearest(key, types)
            advice = f"did you mean {guess}?" if guess else f"the keys there are {listed(types)}"
            raise ConfigError(f"unknown key {where + key!r}; {advice}")
        for section in {types[key], *get_args(types[key])}.intersection(_SECTIONS):
            if section is IrcConfig and not isinstance(value, list):
                raise ConfigError("each IRC network begins with [[irc]], in double brackets")
            for block in value if isinstance(value, list) else [value]:
                if isinstance(block, dict):
                    _refuse_unknown_keys(block, section, f"{key}.")
