"""TALK.BIZARRE for twelve, within Libera.Chat's limit."""

import asyncio

from tests.support.paper_irc import PaperServer, Party, run_evening


def test_twelve_people_finish_in_ten_minutes_and_a_round_is_told_in_two_lines(tmp_path):
    nicks = [f"poster_{number}" for number in range(12)]
    server = PaperServer(nicks, "solanum", {"NETWORK": "Libera.Chat"})

    async def evening(host):
        loop = asyncio.get_running_loop()
        began, _ = loop.time(), Party(server, "#games", nicks, 8, "bizarre", answers="123")
        while not any("Game over" in line for _, line in server.written):
            await asyncio.sleep(1)
        return loop.time() - began

    assert run_evening(tmp_path / "db", server, ["#games"], evening) < 600
    lines = [line for _, line in server.written if line.startswith("PRIVMSG #games")]
    ends = [number for number, line in enumerate(lines) if "Heat after round" in line]
    assert len(ends) >= 10
    assert (ends[-1] - ends[0]) / (len(ends) - 1) <= 2
    assert sum(" posts a " in line for line in lines) == 12  # each throw on a line of its own


def test_a_pick_is_confirmed_in_private_when_the_budget_has_room(tmp_path):
    server = PaperServer(["red", "blue"], "solanum")

    async def evening(host):
        for nick, line in (("red", "!new bizarre"), ("blue", "!join"), ("red", "!start")):
            server.say(nick, line, "#games")
        await asyncio.sleep(20)
        server.say("red", "lurk")
        await asyncio.sleep(1)

    run_evening(tmp_path / "db", server, ["#games"], evening)
    said = [line for _, line in server.written if line.startswith("PRIVMSG")]
    assert said[-1] == "PRIVMSG red :Your pick is in."
