"""The docs say what the code does, and what they show works."""

import asyncio
import os
import re
import subprocess

import pytest
from msgspec.structs import fields

from bot.commands.catalogue import CATALOGUE, COMMANDS
from bot.config import Config, DiscordConfig, IrcConfig, TablesConfig, load
from storage.file import back_up
from tests.adapters.irc.test_accounts import PASSWORD, register
from tests.support.chat import OTHER
from tests.support.discord_bridge import TOKEN
from tests.support.irc_user import eventually
from tests.support.paths import ROOT
from tests.support.process import FLAMEWAR, flamewar, running

DOCS = ROOT / "docs"
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
SCRIPTS = [
    script
    for page in PAGES
    for script in re.findall(r"```sh\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    if "flamewar " in script and "doctor" not in script
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_commands_exist(page):
    text = page.read_text(encoding="utf-8")
    for path, _, anchor in (
        link.partition("#") for link in re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', text)
    ):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
    assert set(re.findall(r"`!(\w+)", text)) <= set(COMMANDS)
    for path in re.findall(r"`((?:adapters|bot|games|storage|tests|tools)/[a-z_/.]*)`", text):
        assert (DOCS.parent / path).exists()


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: "-".join(script.split()[:2]))
def test_each_script_runs(chat, tmp_path, script):
    chat.duel("red", "blue")
    folder = tmp_path / "host"
    folder.mkdir()
    for name in ("flamewar.db", *["monday.db"] * ("--db monday.db" in script)):
        back_up(chat.path, folder / name)
    before = flamewar("export", cwd=folder).stdout
    script = re.sub(r"^(flamewar simulate .*)", r"\1 --games 1", script, flags=re.MULTILINE)
    env = os.environ | {"PATH": f"{FLAMEWAR.parent}:{os.environ['PATH']}"}
    subprocess.run(["sh", "-ec", script], cwd=folder, env=env, check=True, capture_output=True)
    assert flamewar("export", cwd=folder).stdout == before


def test_every_chat_command_can_be_carried_out(chat):
    done = set()

    def say(who, *lines, where="#games", **details):
        for line in lines:
            reply = chat.send(who, line, where, moderator=bool(where), **details)
            assert not reply.refused, (line, reply.lines)
            done.add(COMMANDS[line.split()[0]].name)
        return " ".join(reply.lines)

    say("red", "help", "rules", "card time", "notify on", "deck rough", "piece hat", "housecard")
    say("red", "notices on")
    say("red", "house game wiki", "house options usenet as-written", "house pace slow")
    say("red", "house channel only", "house quiet on", "house reset")
    for game in ("usenet", "bizarre", "wiki"):
        say("red", f"new {game}{' as-written' if game == 'bizarre' else ''}", "addbot easy")
        say("red", "options level=easy")
        say("blue", "join")
        say("~green", "join")
        say("red", "start", "table", "score", "log", "hand")
        table = chat.table()
        code = chat.code("~green")
        say("~green", f"reclaim {code}", where=None)
        for move in ("hint", "play 1", *(table.game.ui.verbs or ["pass"])):
            while not any(ask.clock != "response" for ask in table.asked().values()) or (
                move == "roll" and not table.menu(min(table.asked())).find("/roll")
            ):
                chat.wait(1)
            say(table.seats[min(table.asked())].address, move)
        say(
            "red",
            "table",
            *(f"{s.name} {s.values[0]}" for s in table.game.engine.preferences),
        )
        say("op", "unseat green")
        say("blue", "leave")
        chat.play_out(table)
    say("red", "badge delurked")
    say("op", "void 1", "void 1 undo")
    say("red", "top", "stats", "season new", "season 1", "rematch", "stop")
    say("~green!g@train", "new slow")
    say("red", "vouch green", "ban blue", "unban blue", "link", "iam", "tutorial wiki")
    chat.link()
    say(f"op@{OTHER}", "unlink", where="#far")
    say("blue", "house timezone Paris", "daily", "daily top", "forget me")
    assert done == {command.name for command in CATALOGUE}


def test_the_hosting_page_has_every_key_and_no_other():
    sections = {"": Config, "tables.": TablesConfig, "discord.": DiscordConfig, "irc.": IrcConfig}
    keys = {name + key.name for name, section in sections.items() for key in fields(section)}
    page = (DOCS / "hosting.md").read_text(encoding="utf-8")
    documented = set(re.findall(r"^\| `([a-z_.]+)` \|", page, re.MULTILINE))
    assert documented == keys - {name.rstrip(".") for name in sections}


def test_every_recipe_is_a_sound_config(tmp_path):
    page = (DOCS / "hosting.md").read_text(encoding="utf-8")
    recipes = re.findall(r"```toml\n(\[\[irc.*?)```", page, re.DOTALL)
    assert recipes
    for recipe in recipes:
        (tmp_path / "config.toml").write_text(recipe)
        assert load(tmp_path / "config.toml").irc[0].channels


async def test_the_bot_runs_with_every_key_changed(irc, inspircd, bridge, tmp_path):
    config = f"""
        database = "elsewhere.db"
        commands_per_minute = 30
        [tables]
        turn_seconds = 60
        response_seconds = 10.5
        computer_seconds = 0
        slow_hours = 2
        per_person = 1
        per_community = 9
        {bridge.config}
        token_env = "MY_TOKEN"
        shards = 2
        pictures = false
        [[irc]]
        url = "irc://127.0.0.1:{inspircd}"
        name = "TestNet"
        nick = "dealer"
        channels = ["#games"]
        prefix = "."
        account = "red"
        password_env = "MY_PASSWORD"
        ignore = ["relay"]
        burst = 4
        lines_per_second = 1
        realname = "dealer, run by red"
        server_password_env = "MY_PASSWORD"
        channel_keys_env = {{ "#games" = "MY_PASSWORD" }}
        login = ["PRIVMSG NickServ :IDENTIFY {{account}} {{password}}"]
        allow_unencrypted_passwords = true
        client_cert = ""  # these two need TLS, and test_logins.py has them
        ca_file = ""
    """
    for section in (TablesConfig, DiscordConfig, IrcConfig):
        assert all(f"{key.name} = " in config for key in fields(section))
    (tmp_path / "config.toml").write_text(config)
    red = await register(irc, inspircd, "red")
    red.bot = "dealer"
    async with running(cwd=tmp_path, env={"MY_TOKEN": TOKEN, "MY_PASSWORD": PASSWORD}):
        await eventually(lambda: "playing in #games" in (tmp_path / "bot.log").read_text())
        await red.ask(".new pace=slow", "2 hours a decision")
        await red.ask(".new", "You are at 1 table")
        await eventually(lambda: bridge.connections == 2)
    export = await asyncio.to_thread(flamewar, "export", cwd=tmp_path)
    assert '"community":"irc:testnet/#games"' in export.stdout
    assert not (tmp_path / "flamewar.db").exists()
