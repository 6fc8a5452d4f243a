import pytest
import trustme

from adapters.irc.credentials import read_credentials
from bot.config import ConfigError, IrcConfig


@pytest.mark.parametrize(
    "setting",
    [
        {"account": "bot"},
        {"login": ["PRIVMSG Q :AUTH bot {password}"]},
        {"server_password_env": "IRC_PASSWORD"},
        {"channel_keys_env": {"#secret": "IRC_PASSWORD"}},
    ],
)
def test_a_secret_goes_unencrypted_only_to_loopback_or_by_leave(monkeypatch, setting):
    monkeypatch.setenv("IRC_PASSWORD", "hunter2\r")
    for block in (
        IrcConfig("irc://127.0.0.1", **setting),
        IrcConfig("ircs://irc.example.net", **setting),
        IrcConfig("irc://irc.example.net", allow_unencrypted_passwords=True, **setting),
    ):
        credentials = read_credentials(block)
        assert credentials.secrets == ["hunter2"]
        assert "hunter2" not in repr(credentials) + credentials.hide("bad word: hunter2")
    with pytest.raises(ConfigError, match="unencrypted"):
        read_credentials(IrcConfig("irc://irc.example.net", **setting))


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"server_password_env": "UNSET"}, "needs its server password in UNSET"),
        ({"server_password_env": "hunter2"}, "that server_password_env names"),
        ({"channel_keys_env": {"#a": "hunter2"}}, "#a needs its key"),
        ({"channel_keys_env": {"#a": "TWO_WORDS"}}, "must be one word"),
        ({"server_password_env": "TWO_LINES"}, "TWO_LINES must hold one line"),
        ({"ca_file": "absent.pem"}, "ca_file: cannot read absent.pem"),
        ({"ca_file": "key.pem"}, "must hold a certificate"),
        ({"client_cert": "key.pem"}, "must hold a certificate and its key"),
    ],
)
def test_a_fault_is_named_and_no_secret_is(tmp_path, monkeypatch, setting, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TWO_WORDS", "hunter2 x")
    monkeypatch.setenv("TWO_LINES", "hunter2\nQUIT")
    trustme.CA().private_key_pem.write_to_path("key.pem")
    with pytest.raises(ConfigError, match=cause) as raised:
        read_credentials(IrcConfig("ircs://irc.example.net", **setting))
    assert "hunter2" not in str(raised.value)
