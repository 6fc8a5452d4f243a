"""A game as an UNO player would begin it, on a real server."""


async def test_a_player_joins_by_habit_and_has_their_hand_by_notice(pair):
    red, blue = pair
    await red.ask("!usenet", "opens a table")
    blue.say("!notices")
    await blue.ask("!j", "sits down")
    await red.ask("!deal", "Dealt")
    blue.say("!weather")
    await blue.ask("!quit", "gives up your seat")
    await blue.request("PART #games", "PART")
    await blue.request("JOIN #games", "366")
    await blue.ask("!turn", "Waiting for")
    await red.sync()
    for player, verb in ((red, "PRIVMSG"), (blue, "NOTICE")):
        heard = [h for h in player.heard if h.nick == "flamewar"]
        private = [h for h in heard if h.target == player.nick]
        assert {h.verb for h in private} == {verb}
        assert any("[#games]" in h.text for h in private) == (verb == "NOTICE")
        assert not any("weather" in h.text for h in heard)
