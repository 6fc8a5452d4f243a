"""Part of version 3: credits the feats in games of version 1 that have not been searched for them.

Those games' rules have gone, so their moves cannot be played again. Their transcripts are all that
is left, and the patterns here are that version's wording, which can no longer change.
"""

import re
from collections import Counter
from collections.abc import Iterator
from sqlite3 import Connection

# By the key of the badge, whose first word is its game. A seat is written as <0>.
_FEATS = {
    "usenet-trog": r"^<(\d+)> plays TROGLODYTE FLAMER",
    "usenet-theft": r"^<(\d+)> takes a card\.",
    # They play OLD FART, when only answers have been played since a card of their own.
    "usenet-volley": r"^<(\d+)> plays(?=.*(\n(?!<\d+> plays (?!OLD|RAPID)).*)*\n<\1> plays OLD)",
    "usenet-aol": r"^aol has its price: <(\d+)>",
    "usenet-comeback": r"<(\d+)> \d+ > 1\.$",
    "bizarre-defence": r"^<\d+> is outflamed by <(\d+)>",
    "bizarre-ones": r"^<(\d+)> rolls 1\+1\b",
    "bizarre-volcano": r"^<(\d+)> .* to \d+ and [a-z ]+ the volcano\.",
    "bizarre-comeback": r"The Flamewar fizzles, and <(\d+)>",
    "wiki-approvals": r"^<(\d+)> approves ",
    "wiki-admin": r"^<(\d+)> is promoted to Administrator\.",
    "wiki-reverts": r"^<(\d+)> reverts ",
    "wiki-comeback": r"[Ss]trike 3 of \d+ for <(\d+)>",
}
_TIMES = {"usenet-aol": 2, "wiki-reverts": 3}
_DUEL = r"^<(\d+)> (outflames|is outflamed by) <(\d+)>, (\d+)\+\d+ against (\d+)\+"
_GRADES = ("Stub", "DYK", "Start", "C", "B", "GA", "A", "FA")
_WRITES = r"<(\d+)> (?:writes a new article,|brings|approves) (.+?)(?:, rated| up to| as) "
_GRADED = rf"{_WRITES}({'|'.join(_GRADES)})\."


def credit_past_feats(sql: Connection) -> None:
    query = "select id, table_id, game from unread_results join results on id = result"
    for result, table, game in sql.execute(query).fetchall():
        for (seat, key), times in Counter(_feats(game, _transcript(sql, table))).items():
            # Only for somebody who saw it out, and has not been forgotten since.
            merit = "won" if key.endswith("comeback") else "finished"
            if times >= _TIMES.get(key, 1):
                sql.execute(
                    "insert or ignore into merits select person, ?, result from placings"
                    " join merits using (person, result) where (result, seat, merit) = (?, ?, ?)",
                    (key, result, int(seat), merit),
                )
    sql.execute("drop table unread_results")


def _transcript(sql: Connection, table: int) -> str:
    query = "select cast(text as blob) from events where table_id = ? order by number"
    text = b"\n".join(line for (line,) in sql.execute(query, [table])).decode(errors="replace")
    return re.sub("\ufdd0.|\ufdd1", "", re.sub(r"\ufdd0s(\d+)\ufdd1", r"<\1>", text))


def _feats(game: str, text: str) -> Iterator[tuple[str, str]]:
    """Yield a seat and a badge's key for each step towards it."""
    for key, pattern in _FEATS.items():
        if key.startswith(game):
            yield from ((found[1], key) for found in re.finditer(pattern, text, re.M))
    for flamer, verb, target, clue, their_clue in re.findall(_DUEL, text, re.M):
        if clue != their_clue and (int(clue) < int(their_clue)) == (verb == "outflames"):
            yield flamer if verb == "outflames" else target, "bizarre-upset"
    heights: Counter[str] = Counter()
    for line in text.splitlines():
        if shared := re.match(r"<\d+> accepts: (.+) is now shared", line):
            heights[shared[1]] += 1
        elif graded := re.fullmatch(_GRADED, line):
            seat, topic, height = graded[1], graded[2], 1 + _GRADES.index(graded[3])
            if height - heights[topic] >= 4:
                yield seat, "wiki-run"
            heights[topic] = height
