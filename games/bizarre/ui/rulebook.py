"""All of a table's rules, by topic, for reading in chat."""

from games.api.options import Options
from games.api.text import Text, typed, when_typing
from games.bizarre.rules.dice import reach
from games.bizarre.rules.moves import PITY, RITUAL_SECONDS, ROLL_SECONDS
from games.bizarre.rules.options import Rules, rules_of


def topics(options: Options) -> dict[str, list[Text]]:
    rules = rules_of(options)
    return {
        "summary": _summary(rules),
        "moving": _moving(rules),
        "clue": _clue(rules),
        "buying": _buying(rules),
        "flames": _flames(rules),
        "flamewar": _flamewar(rules),
        "ending": _ending(rules),
    }


def whom_to_flame(rules: Rules) -> Text:
    if not rules.as_written:
        return f"a rival whose clue is within {reach(rules.dice)} of yours"
    return "a rival"


def _summary(rules: Rules) -> list[Text]:
    throw = f"{typed('roll')} the dice" if rules.rolling == "hand" else "the dice move you"
    pity = "" if rules.as_written else f" Whoever has the least gains {PITY} a turn."
    return [
        "Race from square 0 to 95, from lurker to oldbie, gathering clue. "
        "Then outflame everybody to become a Respected Oldbie.",
        f"On your turn, {throw}, and you obey the square. Squares 1 to 23 give clue, "
        "but you may skip them to get ahead.",
        f"After a roll you may add squares, at {rules.price} clue each. "
        f"Clue also wins flames, so spend it with care.{pity}",
        f"From 24 on, you may flame {whom_to_flame(rules)}, if you end a turn on their square. "
        "Each adds a die to their clue: the higher wins both dice in clue, and the other loses it.",
        "Square 95 is the All Out Flamewar: outflame each rival who is past 23, and you win. "
        "Lose or tie once, and you go back to 72.",
    ]


def _moving(rules: Rules) -> list[Text]:
    throwing = {
        "auto": f"The dice roll by themselves. {typed('rolling hand')} lets you throw your own.",
        "hand": f"Unless you throw the dice, they roll by themselves in {ROLL_SECONDS} seconds. "
        + when_typing(f"Say {typed('roll')}."),
    }
    once = "" if rules.as_written else "You are asked once. "
    lines = [
        "Everybody starts on 0 with no clue, and the highest throw goes first. You are a lurker up "
        "to 23, a newbie from 24, a cavenewt from 48 and an oldbie from 72.",
        "You move by two dice, but by only one from a Zone: 0, 24, 48 or 72. Every move, forward "
        f"or back, stops at the first Zone in its way, or at 95. {throwing[rules.rolling]}",
        "The square where you land gives clue, moves you or draws a card. If it or its card moves "
        "you, you do not obey the second square. Cards that send you to 24 or to 0 pass the Zones.",
        "After their first move, a lurker may skip to 24 instead of rolling. "
        f"{once}On 13 and 23 you may go back 10, to gather more clue.",
    ]
    if rules.dice == "stirrers":
        lines.append(
            "Each die is three coffee stirrers, which throw 0 to 7. On a roll of 0 you stay, do "
            "not obey your square again, and may still buy squares or flame."
        )
    if rules.as_written:
        lines.append(f"Before the first throw, the pieces are left for {RITUAL_SECONDS} seconds.")
    return lines


def _clue(rules: Rules) -> list[Text]:
    least, most = rules.lurker_clue, 3 * rules.lurker_clue
    house = " This community's own cards are shuffled in." if rules.blank_cards else ""
    lines = [
        f"Lurker squares give {least} to {most} clue. Clue has no ceiling, and never goes below 0.",
        "Clue cards give 1 to 5, and flame cards take 1 to 6. The volcanoes (37, 60 and 83) cost "
        f"turns, squares or clue, and sometimes everything. An empty deck is reshuffled.{house}",
    ]
    if not rules.as_written:
        lines.append(f"From 24 on, if nobody has less clue than you, you gain {PITY} as you roll.")
    return lines


def _buying(rules: Rules) -> list[Text]:
    offered = "You are offered as many as you can afford."
    if not rules.as_written:
        offered = (
            "From 24 on, you are offered up to 3, when they would dodge a bad card, reach a clue "
            "card, a Zone, 95 or somebody to flame, or leave you 4 further on."
        )
    return [
        f"After rolling and before moving, you may add squares at {rules.price} clue each, as far "
        "as the next Zone or 95. You pay at once, and obey only the square where you land.",
        offered,
    ]


def _flames(rules: Rules) -> list[Text]:
    return [
        f"From 24 on, you may flame {whom_to_flame(rules)}, if you end a turn on their square. "
        "You get one flame a turn, and they cannot refuse, even while missing turns.",
        "Each throws one die and adds their clue. The higher gains the sum of both dice in clue, "
        "and the other loses as much. A tie changes nothing.",
        "With 4 clue and a 3, against 2 clue and a 4, you win by 7 to 6. Your clue goes 4→11, and "
        "theirs 2→0.",
    ]


def _flamewar(rules: Rules) -> list[Text]:
    order = "in the order that you choose" if rules.as_written else "poorest first"
    blast = "is out of the game" if rules.newbie_blast == "out" else "goes back to 0"
    return [
        f"On reaching 95 you flame every rival who is past 23, whatever their clue, {order}. Clue "
        "changes hands after each duel. Beat them all, or have nobody to fight, and you win.",
        "At the first loss or tie you go back to 72, and your turn ends. Earlier duels stand.",
        f"A newbie whom you beat {blast}, a cavenewt goes back to 48, and an oldbie to 72. "
        "A newbie who beats you rises to 48, and a cavenewt to 72.",
    ]


def _ending(rules: Rules) -> list[Text]:
    return [
        "The game ends when a Flamewar is won, when one player is left, or after round "
        f"{rules.last_round}.",
        "After the winner of the Flamewar come those still in: by rank (oldbie, cavenewt, newbie, "
        "lurker), then clue, then square. Equals share a place. Then come those who were put out, "
        "and then those who left, the latest first.",
        "If your time runs out on a question, you read on, buy nothing, stay put or flame nobody.",
    ]
