import itertools

from hypothesis import given
from hypothesis import strategies as st

from adapters.irc.budgets import STRICTEST
from adapters.irc.formatting import NUMBER, wrap
from adapters.irc.roster import Roster
from adapters.irc.throttle import Throttle

WORDS = st.text("aé漢🔥", min_size=1, max_size=40)
SPANS = st.lists(WORDS, min_size=1, max_size=4).map(" ".join)


@given(st.lists(SPANS | SPANS.map("\x02{}\x02".format), min_size=1), st.integers(30, 400))
def test_wrapping_loses_nothing_and_leaves_no_bold_open(spans, room):
    text = " ".join(spans)
    lines = wrap(text, room)
    assert all(len(line.encode()) <= room and line.count("\x02") % 2 == 0 for line in lines)
    bare = str.maketrans("", "", " \x02\u200b")
    assert "".join(lines).translate(bare) == text.translate(bare)


def test_wrapping_cuts_between_options():
    assert wrap(f"1) an old fart {NUMBER}2) real life", 26) == [
        "1) an old fart",
        f"{NUMBER}2) real life",
    ]


@given(st.lists(st.integers(1, 500), min_size=1, max_size=40))
def test_no_stretch_of_time_exceeds_the_budget(sizes):
    now, sent = [0.0], []
    budget = Throttle(STRICTEST, lambda: now[0])
    for size in sizes:
        line = "PRIVMSG ".ljust(size, "x")
        now[0] += budget.wait(line)
        budget.spend(line)
        sent.append((now[0], 1 + size // 180))
    for first, last in itertools.combinations(range(len(sent)), 2):
        spent = sum(tokens for _, tokens in sent[first : last + 1])
        assert spent <= 5 + (sent[last][0] - sent[first][0]) / 2 + 1e-3


def test_names_fold_as_the_server_says():
    roster = Roster(float)
    assert roster.fold("É[A]") == "É{a}"
    roster.use_casemapping("ascii")
    assert roster.fold("É[A]") == "É[a]"
