import pytest

from tools.docs import examples, pages


def test_the_generated_parts_are_up_to_date():
    stale = [p.name for p, text in pages.pages() if p.read_text(encoding="utf-8") != text]
    assert stale == [], "run `make docs`"


def test_an_example_that_no_longer_fits_its_explanation_is_refused():
    other_moves = examples.FIRST_LOOK._replace(moves=("red !play 1",))
    with pytest.raises(LookupError, match="no longer shows"):
        examples.transcript(other_moves)
