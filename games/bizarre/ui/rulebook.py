"""All of a table's rules, by topic, for reading in chat."""

from games.api.options import Options
from games.api.text import Text
from games.bizarre.rules.options import rules_of
from games.bizarre.rules.state import ARRIVAL_CLUE, LAST_ROUND, LEAST_STAKE

_SUMMARY = [
    "Each round, everyone secretly picks Post (move both dice), Flame (move the higher) or Lurk "
    "(move the lower), and obeys their square.",
    "Your heat is your square plus your clue. You hunt the player just above you, and the leader "
    "hunts the last.",
    "Flame somebody who posts, and you take the stake from them. Flame somebody who lurks, and you "
    "pay it to them.",
    "Land on a volcano, and the leader draws the card.",
    "When anyone reaches square 95 comes the All Out Flamewar. Add 2, 4, 7 or 10 dice to your "
    "heat, but any 1 and you add nothing. Most heat wins.",
]
_FLAMES = [
    f"The stake is {LEAST_STAKE} clue, and 1 more for each Zone (24, 48 and 72) that the front "
    "piece has reached. Flaming somebody who flames does nothing. Clue may go below 0.",
    "Targets, the leader and the stake are fixed as a round begins. Equal heat keeps its order.",
]
_FLAMEWAR = [
    f"A move past 95 stops there. Everyone who arrives gains {ARRIVAL_CLUE} clue, and the round is "
    f"played out. The Flamewar also comes after round {LAST_ROUND}.",
    "Everyone chooses their dice in secret. They are thrown one player at a time, from last to "
    "first. A tie goes to whoever stood higher before.",
    "If your time runs out, you lurk, or throw 4 dice. The next round does not wait for you.",
]


def topics(options: Options) -> dict[str, list[Text]]:
    house = " This community's own cards are among them." if rules_of(options).blank_cards else ""
    squares = [
        "The table shares the best two of three dice. Squares up to 23 give clue. Later ones move "
        "you on or back, and you do not obey the second square. A pick shows the sum.",
        "A good card (the clue deck) gives 1 to 5 clue, and a bad one (the flame deck) takes 1 to "
        f"6.{house}",
        "The volcanoes are 37, 60 and 83. One card is drawn, however many land on them, and it "
        "costs the leader 5 to 15 clue. The leader can set one off too.",
    ]
    return {"summary": _SUMMARY, "squares": squares, "flames": _FLAMES, "flamewar": _FLAMEWAR}
