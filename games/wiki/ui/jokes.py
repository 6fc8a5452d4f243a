"""What is said after a card is played or an article is fought over. {} is the article's topic."""

from games.api.ui import Line, joke
from games.wiki.rules.cards import CARDS

# A card's own flavour text is one more wording.
_JOKES = {
    "stub": (
        "You can help by expanding it. You will not.",
        "The notice saying it is short is longer.",
        "It cites a napkin.",
        "It defines {0} as a kind of {0}.",
        "Nominated for deletion, four seconds later.",
    ),
    "dyk": (
        "Did you know that {} has never won an Oscar?",
        "Six hours on the front page, all of them at night.",
        "The hook is technically true.",
        "Did you know? Nobody did, and they were happy.",
        "It now has a fact.",
    ),
    "start": (
        "It has a History section, which says there was some.",
        "A photograph of {} is added. Mostly thumb.",
        "Two paragraphs, and they disagree.",
        "See also: everything else.",
        "It now has a pronunciation that nobody can read.",
    ),
    "c": (
        "The Controversy section has a Controversy section.",
        "It is now longer than the article on France.",
        "Some say that {} is important. [who?]",
        "It spells colour both ways, to be fair.",
        "There is a table, and it sorts wrongly.",
    ),
    "b": (
        "Its best source turns out to have copied it.",
        "The talk page is on its ninth archive.",
        "A student hands it in, and gets a B.",
        "An expert on {} drops by, and is corrected.",
        "The dead links now go to a better class of nowhere.",
    ),
    "ga": (
        "The reviewer read nearly all of it.",
        "A small green circle, for only eleven weekends.",
        "It is now neutral about {}, with some effort.",
        "Passed, on condition that a comma is moved.",
        "Broad in its coverage. Nobody knew {} was so wide.",
    ),
    "a": (
        "Nobody is sure what A-class is, but this is it.",
        "The bibliography can be seen from space.",
        "Scholars of {} now just look it up here.",
        "Every dash is the right length.",
        "Somebody went to an actual library.",
    ),
    "fa": (
        "A bronze star. The family is told, and is polite.",
        "Millions of readers learn about {} by accident.",
        "There is nothing left to say about {}. Please.",
        "Brilliant prose, by order of a committee.",
        "It will be perfect for about a minute.",
    ),
    "roll": (
        "Undoing is so much quicker than doing.",
        "It comes with a button, and a strong urge.",
        "The watchlist is now checked before breakfast.",
        "Nothing new shall stand.",
        "A userbox is made for the occasion.",
    ),
    "admin": (
        "Can now delete the Main Page, and is asked not to.",
        "The first complaint is already in.",
        "Will always protect the wrong version.",
        "All it took was never having had an opinion.",
    ),
    "crat": (
        "Counts the votes, which are not votes.",
        "The promotion is confirmed in triplicate.",
        "Wikipedia is not a bureaucracy, says the Bureaucrat.",
    ),
    "sock": (
        "A newcomer, with a fine grasp of policy.",
        "It agrees completely, and so soon.",
        "The moustache is very convincing.",
    ),
    "meat": (
        "Was promised pizza.",
        "A cousin, who has always cared deeply about this.",
        '"Where do I paste what you sent me?"',
    ),
    "merc": (
        "Edits from a different library every day.",
        "Paid by the typo.",
        "The invoice says consulting.",
        "No cause too small, no page too dull.",
    ),
    "cu": (
        "It quacks like a duck, and now there are logs.",
        "Not magic pixie dust, but close.",
        "Somewhere, a drawer of socks goes quiet.",
    ),
    "vandalism": (
        "It is now a recipe for soup.",
        "Every word gets a [citation needed].",
        "It now redirects to itself.",
        "It lists {} among the moons of Jupiter.",
        "It has been translated into pirate.",
        "Every date in it is now Tuesday.",
        "Blanked, and marked as a minor edit.",
        "It is a limerick now, and does not scan.",
        "It credits {} to a goose.",
        "Every picture is a potato.",
        "It declares {} extinct.",
        "Comic Sans, throughout.",
        "It gains a plot summary, with spoilers.",
        "All measurements are now in giraffes.",
        "It says that {} is mayor of a small town.",
        "The references all lead to the same song.",
        "It is now in alphabetical order.",
        "Each sentence ends with allegedly.",
        "It claims that {} was invented by mistake, twice.",
        "The infobox gives {} a spouse.",
        "Three newspapers print the new version.",
    ),
    "revert": (
        "The edit summary is a single full stop.",
        "A templated welcome is sent, coldly.",
        "It was funnier before, but never mind.",
        "The typos are lovingly restored.",
        "The truth about {} is dull again.",
        "Good faith is no longer assumed.",
    ),
    "share": (
        "They already disagree about the title.",
        "Each plans to do the smaller half.",
        "One of them uses the Oxford comma.",
        "It is the start of a beautiful talk page.",
        "Both will say it was mostly them.",
        "A WikiProject is founded, with two members.",
    ),
    "unapproved": (
        "There are concerns about the hyphens.",
        "Everyone is suddenly busy in real life.",
        "Oppose, per the other opposes.",
        "It is felt to dwell too much on {}.",
        "The reviewers would have written it differently, had they.",
        "Too long, and needs more detail.",
    ),
    "research": (
        "It has closed, but there is a leaflet.",
        "Three hours later, knows a lot about submarines.",
        "The one good book is out on loan.",
        "The librarian says not to trust Wikipedia.",
        "The source is in Latin, and about something else.",
        "Page 212 is missing. It was on page 212.",
        "The microfilm is in upside down.",
        "A paywall is admired from outside.",
        "Mostly for the heating.",
    ),
}


def about(subject: str, topic: str = "") -> Line:
    """The subject is a card's code, or one of the deeds above."""
    own = (CARDS[subject].flavour,) if subject in CARDS else ()
    return joke(subject, [wording.format(topic) for wording in (*own, *_JOKES[subject])])
