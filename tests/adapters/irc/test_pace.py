"""Lines, their order and their budget: the real adapter, on a clock that jumps.

No server is behind it. Each is stood in for by what it calls itself, and by its flood rule.
"""

import asyncio
import re
import textwrap
from statistics import mean

import pytest

from adapters.irc.formatting import unformatted
from tests.support.paper_irc import PaperServer, one_table_of_each, run_evening
from tests.support.rigged import creds, rig

NICKS = ["red", "blue", "green"]
LIBERA = {"software": "solanum-1.0-dev", "features": {"NETWORK": "Libera.Chat"}}


def is_message(line):
    return line.startswith("PRIVMSG")


def points(line):
    return 2 if line.startswith(("JOIN", "WHOIS")) else 1


# What it calls itself; the seconds that it charges for a line; how far ahead a client may run.
RULES = {
    "Libera's policy": (LIBERA, lambda line: 2 * is_message(line), 10),
    "Solanum": (LIBERA, lambda line: 0.5, 10),
    "Ergo": ({"software": "ergo-2.17", "features": {"SAFERATE": ""}}, lambda line: 0.5, 2.5),
    "hybrid": ({"software": "hybrid-8.2.43"}, lambda line: 0.5, 2.5),
    "InspIRCd": ({"software": "InspIRCd-3"}, points, 9),
    "UnrealIRCd": ({"software": "UnrealIRCd-6.1.8"}, lambda line: 1 + len(line.encode()) // 90, 10),
    "UnrealIRCd, logged in": (
        {"software": "UnrealIRCd-6.1.8", "logged_in": True},
        lambda line: 0.75 * (1 + len(line.encode()) // 180),
        10,
    ),
    "ircu": ({"software": "u2.10.12.19"}, lambda line: 2 + len(line.encode()) // 120, 15),
    "an unknown server": ({}, lambda line: 2 * (1 + len(line.encode()) // 180), 18),
}


@pytest.mark.parametrize("name", RULES)
def test_full_load_uses_most_of_a_servers_allowance_and_never_more(tmp_path, name):
    identity, charge, credit = RULES[name]
    server = PaperServer([], **identity)
    one_table_of_each(tmp_path / "db", server, seconds_a_move=0.1, minutes=3)
    paid_until = 0
    for at, line in server.written:
        paid_until = max(paid_until, at) + charge(line)
        assert paid_until - at <= credit + 0.01, line
    end = server.written[-1][0]
    used = sum(charge(line) for at, line in server.written if at > end - 120) / 120
    assert used > (0.2 if name == "Solanum" else 0.8)


@pytest.fixture(scope="module")
def at_libera(tmp_path_factory):
    server = PaperServer([], **LIBERA)
    return server, one_table_of_each(tmp_path_factory.mktemp("libera") / "db", server, 8, 60)


def test_nine_prompts_in_ten_fit_in_four_rows(at_libera):
    for party in at_libera[1].values():
        # In irssi at 80 columns, the time and the nick leave 62. An hour's deals vary by 0.02.
        assert mean(len(textwrap.wrap(prompt, 62)) <= 4 for prompt in party.prompts) >= 0.88


def test_every_option_says_what_it_does(at_libera):
    for prompt in at_libera[1]["usenet"].prompts:
        for option in re.split(r" \d+\) ", prompt.partition(" | ")[0])[1:]:
            assert " " in option or option in ("Pass", "Abstain", "Back", "Discard"), prompt


def test_a_turns_prompt_follows_the_news_that_calls_its_player(at_libera):
    called = None
    for _, line in at_libera[0].written:
        target, _, text = unformatted(line).removeprefix("PRIVMSG ").partition(" :")
        if target == "#usenet" and (calls := re.findall(r"(\w+) to play\.", text)):
            called = calls[-1]
        elif target.endswith("0") and "Your turn" in text:
            assert target == called


class Evening:
    """Three people at a rigged table of Usenet, at Libera's budget."""

    def __init__(self, server, host):
        self.server, self.host, self.lines = server, host, []
        loop = asyncio.get_running_loop()
        server.listeners.append(lambda to, text: self.lines.append((loop.time(), to, text)))

    def deliver(self):
        """For `rig`."""

    async def deal(self, *hands):
        for nick, line in [
            ("red", "!new usenet"),
            ("blue", "!join"),
            ("green", "!join"),
            ("red", "!start"),
        ]:
            self.server.say(nick, line, "#games")
        await asyncio.sleep(1)
        (table,) = self.host.tables.values()
        rig(self, table, *hands)
        await asyncio.sleep(40)
        return table

    async def say(self, nick, text, to="flamewar", seconds=10):
        """What the bot then said, to anyone."""
        self.lines.clear()
        self.server.say(nick, text, to)
        await asyncio.sleep(seconds)
        return [(to, text) for _, to, text in self.lines]


def play(path, script):
    server = PaperServer(NICKS, **LIBERA)
    run_evening(path / "db", server, ["#games"], lambda host: script(Evening(server, host)))


def test_the_channel_is_told_a_turn_and_the_mover_each_outcome(tmp_path):
    async def script(evening):
        table = await evening.deal("time fame oops")
        assert any("1) TIME [1] blue -1…" in text for _, _, text in evening.lines)
        ((to, prompt),) = await evening.say("red", "1 green")
        assert (to, prompt[:24]) == ("red", "green 10→9. Can pay 3 2.")
        await evening.say("red", "oops blue")
        (channel, news), (to, prompt) = await evening.say("red", "1")
        assert creds(table) == [11, 9, 9]
        assert (channel, news.count("red plays"), to) == ("#games", 3, "blue")

    play(tmp_path, script)


def test_a_turn_can_be_one_command_and_a_name_alone_still_asks_whom(tmp_path):
    async def script(evening):
        table = await evening.deal("time fame oops", "oops")
        assert len(await evening.say("red", "1, 3 green with mit, pass")) == 2
        assert creds(table) == [10, 9, 9]
        assert "on whom? 1) red" in (await evening.say("blue", "oops"))[0][1]

    play(tmp_path, script)


def test_news_is_not_kept_for_ever_from_those_who_watch(tmp_path):
    async def script(evening):
        await evening.deal("time fame oops")
        lines = await evening.say("red", "1", seconds=25)
        assert [to for to, _ in lines] == ["red", "#games"]

    play(tmp_path, script)


def test_a_reply_goes_whole_and_apart_and_table_is_composed_as_it_is_sent(tmp_path):
    async def script(evening):
        await evening.deal("time fame oops")
        for nick, line in [("blue", "!rules"), ("green", "!help"), ("green", "!rules wiki")]:
            evening.server.say(nick, line, "#games")
        await evening.say("blue", "!table", "#games", seconds=0.1)
        early = evening.lines[:]
        await evening.say("red", "time green, pass", seconds=60)
        lines = early + evening.lines
        first = next(n for n, (_, _, text) in enumerate(lines) if "Wikipedia" in text)
        last = next(n for n, (_, _, text) in enumerate(lines) if "TomasBat" in text)
        assert last > first
        assert lines[last][0] - lines[first][0] < 0.1
        assert not any("plays" in text and "TIME" in text for _, _, text in lines[first : last + 1])
        assert any("green: 9 cred" in text for _, _, text in lines)

    play(tmp_path, script)


@pytest.mark.parametrize(
    "refusal",
    [
        "439 flamewar blue :Message target change too fast. Please wait 100 seconds",
        "707 flamewar blue :Targets changing too fast, message dropped",
    ],
)
def test_a_hand_that_the_server_puts_off_is_tried_again_and_costs_no_time(tmp_path, refusal):
    async def script(evening):
        table = await evening.deal("time")
        evening.server.refused["blue"] = refusal
        said = await evening.say("red", "pass", seconds=95)
        assert ["voice" in text for _, text in said if text.startswith("blue:")] == [False]
        assert table.seats[1].lapses == 0
        evening.server.refused.clear()
        await asyncio.sleep(70)
        assert any(to == "blue" and "Your turn" in text for _, to, text in evening.lines)

    play(tmp_path, script)


def test_where_voice_helps_only_through_cprivmsg_that_is_used(tmp_path):
    server = PaperServer([*NICKS, "flamewar"], "u2.10.12.19", {"CPRIVMSG": "", "PREFIX": "(ov)@+"})

    async def script(host):
        server.send(":op!op@host MODE #games +v flamewar")
        await Evening(server, host).deal("time")

    run_evening(tmp_path / "db", server, ["#games"], script)
    assert any(line.startswith("CPRIVMSG blue #games :") for _, line in server.written)


@pytest.mark.parametrize(("line", "news"), [("!stop", "call it off"), ("!leave", "unsubscribes")])
def test_what_interrupts_a_turn_is_told_at_once(tmp_path, line, news):
    async def script(evening):
        await evening.deal("time fame oops")
        await evening.say("red", "1")
        assert any(news in text for _, text in await evening.say("green", line, "#games", 1))

    play(tmp_path, script)
