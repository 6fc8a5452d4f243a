import re

import pytest
from msgspec.structs import fields

from bot.config import Config, ConfigError, DiscordConfig, IrcConfig, TablesConfig, load
from tests.support.paths import ROOT

EXAMPLE = (ROOT / "config.example.toml").read_text()


def loaded(tmp_path, text, encoding="utf-8"):
    (tmp_path / "config.toml").write_bytes(text.encode(encoding))
    return load(tmp_path / "config.toml")


def test_the_example_shows_the_defaults(tmp_path):
    assert loaded(tmp_path, EXAMPLE) == Config(database=str(tmp_path / "flamewar.db"))


def test_the_example_shows_every_key(tmp_path):
    uncommented = re.sub(r"^# (?=\[\[|\w+ = )", "", EXAMPLE, flags=re.MULTILINE)
    (block,) = loaded(tmp_path, uncommented).irc
    defaults = IrcConfig(block.url)
    for key in ("nick", "prefix", "password_env", "ignore", "allow_unencrypted_passwords"):
        assert getattr(block, key) == getattr(defaults, key)
    assert block.channels == ["#games", "#secret"]
    assert (block.client_cert, block.ca_file) == (f"{tmp_path}/bot.pem", f"{tmp_path}/ca.pem")
    for section in (Config, TablesConfig, DiscordConfig, IrcConfig):
        for key in fields(section):
            assert re.search(rf"^\[*{key.name}\b", uncommented, re.MULTILINE)


def test_a_file_saved_on_windows_is_the_same(tmp_path):
    assert loaded(tmp_path, EXAMPLE.replace("\n", "\r\n"), "utf-8-sig") == loaded(tmp_path, EXAMPLE)
    with pytest.raises(ConfigError, match="not UTF-8"):
        loaded(tmp_path, EXAMPLE, "utf-16")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("databse = 'x'", "unknown key 'databse'; did you mean database?"),
        ("[tables]\nturn_second = 1", "'tables.turn_second'; did you mean turn_seconds?"),
        ("[[irc]]\nchannel = '#a'", "'irc.channel'; did you mean channels?"),
        ("[discord]\ntoken = 'hunter2'", "did you mean token_env?"),
        ("[irc]\nurl = 'irc://a'", "[[irc]]"),
        ("[tables]\nturn_seconds = '90'", "tables.turn_seconds"),
        ("[tables]\nturn_seconds = 0", "tables.turn_seconds"),
        ("[tables]\ncomputer_seconds = nan", "tables.computer_seconds"),
        ("commands_per_minute = -1", "commands_per_minute"),
        ("[discord]\napi_url = 'discord.com'", "api_url must begin"),
        ("[[irc]]\nurl = 'https://a'", "url must look like"),
        ("[[irc]]\nurl = 'irc://a:port'", "url must look like"),
        ("[[irc]]\nurl = 'irc://me:hunter2@a'", "url must look like"),
        ("[[irc]]\nurl = 'irc://a'\nnick = 'two words'", "not an IRC nick"),
        ("[[irc]]\nurl = 'irc://a'\nchannels = ['#a,#b']", "each entry is one channel"),
        ("[[irc]]\nurl = 'irc://a'\nchannels = ['#']", "not the name of one channel"),
        ("[[irc]]\nurl = 'irc://a'\nchannels = ['#secret,hunter2']", "channel_keys_env"),
        ("[[irc]]\nurl = 'irc://a/#secret,hunter2'", "channel_keys_env"),
        ("[[irc]]\nurl = 'irc://a/secret%2Chunter2'", "channel_keys_env"),
        ("[[irc]]\nurl = 'irc://a/#a,#secret, hunter2'", "channel_keys_env"),
        ("[[irc]]\nurl = 'irc://a'\nprefix = ''", "prefix"),
        ("[[irc]]\nurl = 'irc://a'\n[[irc]]\nurl = 'ircs://A'", "for one network"),
        ("[[irc]]\nurl = 'irc://a/#secret hunter2'", "channel_keys_env"),
        ("[[irc]]\nurl = 'irc://a/secret%20hunter2'", "channel_keys_env"),
        ("[[irc]]\nurl = 'irc://a/#secret?key=hunter2'", "channel_keys_env"),
        ("[[irc]]\nurl = 'irc://a/secret?hunter2'", "channel_keys_env"),
        ("[[irc]]\nurl = 'irc://a'\nchannels = ['#secret hunter2']", "channel_keys_env"),
        ("[[irc]]\nurl = 'irc://a'\nlogin = ['/msg Q AUTH bot hunter2']", "one raw line"),
        ("[[irc]]\nurl = 'irc://a'\nlogin = ['AUTH bot {hunter2}']", "{password}"),
        ("[[irc]]\nurl = 'irc://a'\nlogin = ['AUTH {account}']", "account is not set"),
        ("[[irc]]\nurl = 'irc://a'\nclient_cert = 'bot.pem'", "need TLS"),
        ("[[irc]]\nurl = 'irc://a'\nrealname = \"a\\nQUIT\"", "realname must be one line"),
        ("database = ", "line 1"),
    ],
)
def test_a_fault_is_named(tmp_path, text, cause):
    with pytest.raises(ConfigError) as raised:
        loaded(tmp_path, text + "\n")
    assert cause in str(raised.value)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("url", "port", "channels"),
    [
        ("ircs://irc.example.net/#games", 6697, ["#games"]),
        ("IRCS://IRC.example.net#games", 6697, ["#games"]),
        ("irc://irc.example.net/games,%23more", 6667, ["#games", "#more"]),
        ("ircs://irc.example.net:6697/##games", 6697, ["##games"]),
        ("ircs://irc.example.net/#a,#b", 6697, ["#a", "#b"]),
        ("ircs://irc.example.net/#a, &b #why?", 6697, ["#a", "&b", "#why?"]),
        ("ircs://irc.example.net", 6697, []),
    ],
)
def test_urls(url, port, channels):
    block = IrcConfig(url)
    assert (block.network, block.port, block.channels) == ("irc:irc.example.net", port, channels)
