"""What the computer players say as they move."""

from collections.abc import Sequence

from games.wiki.rules.state import Move

_TALK = {
    "run": ("I even read one of the sources.", "Minor edit.", "Mostly in my own words."),
    "request": ("It has nearly all of its commas.", "I would do the same for you. Probably."),
    "offer": ("Nobody owns an article.", "I have a few small changes in mind."),
    "vandalize": ("I was being bold.", "Assume good faith.", "That was the cat."),
    "revert": ("Please use the sandbox.", "See the talk page. All of it.", "Unsourced."),
    "editor": ("It is no big deal.", "Purely for the good of the project."),
    "redraw": ("More research is needed.", "None of these was notable."),
}


def talk(move: Move) -> Sequence[str]:
    """Nothing about answers, and the same for a tidy as for a redraw: those stay secret."""
    return _TALK.get("redraw" if move.verb == "tidy" else move.verb, ())
