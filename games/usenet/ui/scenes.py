"""The game at a glance: the table and the cards as pictures, and how it was won."""

from games.api.scene import Layout, Row, Tag, Tone
from games.api.text import Text, counted, who
from games.usenet.rules.cards import CARDS
from games.usenet.rules.state import Player, View
from games.usenet.ui.reference import describe, site_notes

_SITE = Tag("🖳", "plain")
_EMBLEMS = {
    "attack": Tag("🔥", "bad"),
    "instant": Tag("⚡", "hot"),
    "continuous": Tag("📌", "special"),
}


def emblem(key: str) -> Tag:
    if (card := CARDS.get(key)) is None:
        return _SITE
    if card.aim == "answer":
        return Tag("🛡", "special")
    return Tag("🏆", "good") if card.cred > 0 else _EMBLEMS[card.kind]


def layout(view: View) -> Layout:
    board = view.board
    most = max(board.rules.cred, *(player.cred for player in board.players))
    rows = [
        Row(
            seat,
            who(seat),
            f"{player.cred} cred, {counted(view.hand_sizes[seat], 'card')}",
            max(0, player.cred) / most,
            _tags(player, board.rules.usual_mode),
            active=seat == board.active and not board.over,
        )
        if seat in board.still_in
        else Row(seat, who(seat), "out", out=True)
        for seat, player in enumerate(board.players)
    ]
    heading = f"Over in round {board.round}." if board.over else describe(view)[0]
    return Layout("Usenet", heading, rows)


def _tags(player: Player, usual_mode: str) -> list[Tag]:
    tags = []
    for index, site in enumerate(player.sites):
        tone: Tone = "bad" if site.jammed else "good" if site.up else "spent"
        words = [f"{player.site_name(index)}[{site.power}]", *site_notes(site)]
        tags.append(Tag(" ".join(words), tone))
    for card in player.table:
        turns = f" ({counted(player.counters[card], 'turn')})" if card in player.counters else ""
        tags.append(Tag(card + turns, "special"))
    if player.skip:
        tags.append(Tag("will miss a turn", "hot"))
    return tags if player.mode == usual_mode else [*tags, Tag(f"windows {player.mode}", "spent")]


def story(view: View) -> Text:
    board = view.board
    first, *level = [seat for seat, player in enumerate(board.players) if player.place == 1]
    winner, cred = who(first), board.players[first].cred
    if level:
        return f"After {counted(board.round, 'round')}, nobody has had the last word."
    if any(player.leaving and player.place == 2 for player in board.players):
        return f"The opposition unsubscribed, and {winner} is still posting."
    second = next(player for player in board.players if player.place == 2)
    if second.cred == cred:
        harm = board.players[first].harm
        if board.rules.sudden_death and harm > second.harm:
            return (
                f"Level on {cred} cred, {winner} wins by doing more harm: {harm} to {second.harm}."
            )
        return f"Level on {cred} cred, {winner} wins by having the earlier seat."
    if cred <= 0:
        return f"Nobody has any cred left, but {winner} owes the least."
    if 0 < board.rules.september <= board.round:
        return f"September drained everyone, and {winner} had most cred left: {cred}."
    manner = "a net.legend" if cred >= board.rules.cred else "singed"
    return (
        f"{winner} had the last word in round {board.round}, and walks away {manner}: {cred} cred."
    )
