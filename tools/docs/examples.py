"""The manual's examples: real games on the IRC adapter, as a player called red would see them."""

import asyncio
import re
import tempfile
import textwrap
from pathlib import Path
from typing import NamedTuple

from bot.delivery.tips import TIPPED_PROMPTS
from tests.support.paper_irc import BOT, PaperServer, run_evening

_CHANNEL, _READER, _RIVAL = "#games", "red", "blue"
_WIDTH, _MARGIN = 92, 11
_SECONDS_TO_SETTLE = 12
_NEWCOMERS_ADVICE = re.compile(r" \| (A whole turn|Where an option|If you come back).*")
_BEFORE_AN_OPTION = re.compile(r"(?<! to) (?=\d+\) |\| Also )")


class Example(NamedTuple):
    game: str
    seed: str  # in hexadecimal: the table's 32 bytes, and then any for the order of its seats
    moves: tuple[str, ...]  # each is a name, and what they type: in private, if it has no prefix
    shows: tuple[str, ...]  # words on which the page's explanation depends
    with_lobby: bool = False


FIRST_LOOK = Example(
    "usenet",
    seed="81769cdd5147b09deec7e9f1176d9728b6b75fbd6f80031bab7b13aecb91dceb00",
    moves=("red !play 3", "blue !play time, fame, pass"),
    shows=("Can pay 3 3 2", "3) AGAIN [2] rival -2", "red plays TIME AGAIN", "red 9, blue 9"),
    with_lobby=True,
)
EXAMPLES = {
    "usenet": Example(
        "usenet",
        seed="9dc59d2cbd3090fb4e11bf420f68952f297b37f1fcb1a98f9e73607cc2e52c7e00",
        moves=("red !p macboy", "blue !p again, fool, pass", "red !p again, amiga, pass"),
        shows=("red was waiting with OLD FART", "blue 8→6", "red 10→9", "blue 4→3"),
    ),
    "bizarre": Example(
        "bizarre",
        seed="50baa50136809c568653b6805174b6761ddbf6e5cd8acd9ad744b014e2988255",
        moves=("blue post", "red flame", "blue flame", "red lurk"),
        shows=("red flames blue, and takes 3", "blue flames a lurking red, and pays 3"),
    ),
    "wiki": Example(
        "wiki",
        seed="3033cf66fa728da7a2940d823aad8118fb40687ebfad1147c313478b2baafe4b",
        moves=(
            "red !p dig, dyk",
            "blue !p dyk, merc, vandalize umlaut merc, pass",
            "red !p revert, pass",
        ),
        shows=("digs up the DYK", "red 1→15", "Mercenary vandalizes umlaut", "is banned"),
    ),
}


def transcript(example):
    """It is refused if the game has changed so that the page's explanation would be wrong."""
    server, lines = PaperServer([_READER, _RIVAL], software="solanum"), []

    def hear(target, text):
        if target != _RIVAL:
            lines.append(("<flamewar>" if target == _CHANNEL else f"(to {target})", text))

    async def say(move):
        who, _, typed = move.partition(" ")
        in_channel = typed.startswith("!")
        if in_channel or who == _READER:
            lines.append((f"<{who}>" if in_channel else f"(from {who})", typed))
        server.say(who, typed, _CHANNEL if in_channel else BOT)
        await asyncio.sleep(_SECONDS_TO_SETTLE)

    async def play(host):
        server.listeners.append(hear)
        await say(f"{_READER} !new {example.game}")
        await say(f"{_RIVAL} !join")
        (table,) = host.tables.values()
        for seat in table.seats:  # as for people who have played before
            seat.tips = ("-",) * TIPPED_PROMPTS
        if not example.with_lobby:
            lines.clear()
        for move in (f"{_READER} !start", *example.moves):
            await say(move)
        return list(lines)

    with tempfile.TemporaryDirectory() as folder:
        seen = run_evening(
            Path(folder) / "db", server, [_CHANNEL], play, seed=bytes.fromhex(example.seed)
        )
    while seen[-1][0] == f"(to {_READER})":  # a question that the example does not answer
        seen.pop()
    said = " ".join(text for _, text in seen)
    if missing := [words for words in example.shows if words not in said]:
        raise LookupError(f"the {example.game} example no longer shows {missing}: {said}")
    return "\n".join(["```text", *(_laid_out(*line) for line in seen), "```"])


def _laid_out(speaker, text):
    """IRC sets the options' numbers in bold. Here they are set apart, and kept whole."""
    first, *options = _BEFORE_AN_OPTION.split(_NEWCOMERS_ADVICE.sub("", text))
    room = _WIDTH - _MARGIN
    rows = textwrap.wrap(first, room)
    for number, option in enumerate(options):
        if number and len(joined := f"{rows[-1]}   {option}") <= room:
            rows[-1] = joined
        else:
            rows.append(option)
    return f"{speaker:<{_MARGIN}}" + f"\n{' ' * _MARGIN}".join(rows)
