"""All of a table's rules, by topic, for reading in chat."""

from games.api.options import Options
from games.api.text import Text
from games.bizarre.original.rules.moves import PRICE, RITUAL_SECONDS, ROLL_SECONDS
from games.bizarre.original.rules.turns import LAST_ROUND
from games.bizarre.rules.options import Rules, rules_of


def topics(options: Options) -> dict[str, list[Text]]:
    rules = rules_of(options)
    return {
        "summary": _summary(),
        "moving": _moving(rules),
        "clue": _clue(rules),
        "buying": _buying(),
        "flames": _flames(),
        "flamewar": _flamewar(rules),
        "ending": _ending(),
    }


def _summary() -> list[Text]:
    return [
        "Race from square 0 to 95, from lurker to oldbie, gathering clue. "
        "Then outflame everybody to become a Respected Oldbie.",
        "On your turn, roll the dice, and obey the square. Squares 1 to 23 give clue, "
        "but you may skip them to get ahead.",
        f"After a roll you may add squares, at {PRICE} clue each. "
        "Clue also wins flames, so spend it with care.",
        "From 24 on, you may flame a rival, if you end a turn on their square. "
        "Each adds a die to their clue: the higher wins both dice in clue, and the other loses it.",
        "Square 95 is the All Out Flamewar: outflame each rival who is past 23, and you win. "
        "Lose or tie once, and you go back to 72.",
    ]


def _moving(rules: Rules) -> list[Text]:
    lines = [
        "Everybody starts on 0 with no clue, and the highest throw goes first. You are a lurker up "
        "to 23, a newbie from 24, a cavenewt from 48 and an oldbie from 72.",
        "You move by two dice, but by only one from a Zone: 0, 24, 48 or 72. Every move, forward "
        f"or back, stops at the first Zone in its way, or at 95. Unless you throw the dice, they "
        f"roll by themselves in {ROLL_SECONDS} seconds.",
        "The square where you land gives clue, moves you or draws a card. If it or its card moves "
        "you, you do not obey the second square. Cards that send you to 24 or to 0 pass the Zones.",
        "After their first move, a lurker may skip to 24 instead of rolling. "
        "On 13 and 23 you may go back 10, to gather more clue.",
        f"Before the first throw, the pieces are left for {RITUAL_SECONDS} seconds.",
    ]
    if rules.dice == "stirrers":
        lines.append(
            "Three coffee stirrers, which throw 0 to 7, replace the dice. On a 0 you stay, do "
            "not obey your square again, and may still buy squares or flame."
        )
    return lines


def _clue(rules: Rules) -> list[Text]:
    house = " This community's own cards are shuffled in." if rules.blank_cards else ""
    return [
        "Lurker squares give 1 to 3 clue. Clue has no ceiling, and never goes below 0.",
        "Clue cards give 1 to 5, and flame cards take 1 to 6. The volcanoes (37, 60 and 83) cost "
        f"turns, squares or clue, and sometimes everything. An empty deck is reshuffled.{house}",
    ]


def _buying() -> list[Text]:
    return [
        f"After rolling and before moving, you may add squares at {PRICE} clue each, as far "
        "as the next Zone or 95. You pay at once, and obey only the square where you land.",
    ]


def _flames() -> list[Text]:
    return [
        "From 24 on, you may flame a rival, if you end a turn on their square. "
        "You get one flame a turn, and they cannot refuse, even while missing turns.",
        "Each throws one die and adds their clue. The higher gains the sum of both dice in clue, "
        "and the other loses as much. A tie changes nothing.",
        "With 4 clue and a 3, against 2 clue and a 4, you win by 7 to 6. Your clue goes 4→11, and "
        "theirs 2→0.",
    ]


def _flamewar(rules: Rules) -> list[Text]:
    blast = "is out of the game" if rules.newbie_blast == "out" else "goes back to 0"
    return [
        "On reaching 95 you flame every rival who is past 23, in the order that you choose. Clue "
        "changes hands after each duel. Beat them all, or have nobody to fight, and you win.",
        "At the first loss or tie you go back to 72, and your turn ends. Earlier duels stand.",
        f"A newbie whom you beat {blast}, a cavenewt goes back to 48, and an oldbie to 72. "
        "A newbie who beats you rises to 48, and a cavenewt to 72.",
    ]


def _ending() -> list[Text]:
    return [
        "The game ends when a Flamewar is won, when one player is left, or after round "
        f"{LAST_ROUND}.",
        "After the winner of the Flamewar come those still in: by rank (oldbie, cavenewt, newbie, "
        "lurker), then clue, then square. Equals share a place. Then come those who were put out, "
        "and then those who left, the latest first.",
        "If your time runs out on a question, you read on, buy nothing, stay put or flame nobody.",
    ]
