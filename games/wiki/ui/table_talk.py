"""What the computer players say as they move."""

from collections.abc import Sequence

from games.wiki.rules.state import Move

_TALK = {
    "run": (
        *("I even read one of the sources.", "Minor edit.", "Mostly in my own words."),
        *("I was only going to fix a typo.", "Citation to follow.", "It practically wrote itself."),
        *("Notable. Trust me.", "I have no conflict, and little interest.", "Expanded, slightly."),
    ),
    "request": (
        *("It has nearly all of its commas.", "I would do the same for you. Probably."),
        *("No need to read it.", "This is not canvassing.", "Support, as nominator."),
        "I have addressed the concerns, by deleting them.",
    ),
    "offer": (
        *("Nobody owns an article.", "I have a few small changes in mind."),
        *("Think of me as a co-author.", "It has potential, despite everything."),
        *("I bring snacks and a thesaurus.", "We can argue about credit later."),
    ),
    "vandalize": (
        *("I was being bold.", "Assume good faith.", "That was the cat."),
        *("It was a test edit.", "Ignore all rules, it says.", "My account was left logged in."),
    ),
    "revert": (
        *("Please use the sandbox.", "See the talk page. All of it.", "Unsourced."),
        *("Thank you for your contribution.", "I never sleep.", "Not an improvement."),
    ),
    "editor": (
        *("It is no big deal.", "Purely for the good of the project."),
        *("I am not collecting hats.", "I was asked to. By me."),
        *("This changes nothing between us.", "There was a backlog."),
    ),
}


def talk(move: Move) -> Sequence[str]:
    """What a computer may say of a move. Answers are secret, so it says nothing of them."""
    return _TALK.get(move.verb, ())
