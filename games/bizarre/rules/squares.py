"""The 96 squares."""

from typing import Literal, NamedTuple

from games.bizarre.rules.cards import Deck

Kind = Literal[
    "zone", "clue", "lurk_more", "move", "clue_card", "flame_card", "volcano_card", "flamewar"
]

SIDE = 24
LURKER_ZONE, NEWBIE_ZONE, CAVENEWT_ZONE, OLDBIE_ZONE = ZONES = (0, 24, 48, 72)
FLAMEWAR = 95
RANKS = ("lurker", "newbie", "cavenewt", "oldbie")
STOPS = {zone: f"{rank.title()} Zone" for zone, rank in zip(ZONES, RANKS, strict=True)}
STOPS[FLAMEWAR] = "All Out Flamewar"
DECK_OF: dict[Kind, Deck] = {"flame_card": "flame", "clue_card": "clue", "volcano_card": "volcano"}


class Square(NamedTuple):
    kind: Kind
    value: int
    story: str  # completes "Somebody ..."


SQUARES = (
    Square("zone", 0, "subscribes in silence"),
    Square("clue", 3, "reads the FAQ, all nine parts"),
    Square("clue", 2, "watches three regulars out-clever each other"),
    Square("clue", 1, "gets a joke, two days late"),
    Square("clue", 1, "scrolls through 400 lines of angst"),
    Square("clue", 2, "follows a non sequitur to its conclusion"),
    Square("clue", 3, "finds an article worth the phone bill"),
    Square("clue", 3, "saves a story to a floppy of its own"),
    Square("clue", 2, "studies a flame from a safe distance"),
    Square("clue", 1, "detects sarcasm without a smiley"),
    Square("clue", 1, "finds the one new line under 200 quoted"),
    Square("clue", 2, "learns which names to read first"),
    Square("clue", 3, "writes a reply, then wisely deletes it"),
    Square("lurk_more", -10, "is not quite ready to post"),
    Square("clue", 3, "reads the last word on coffee stirrers"),
    Square("clue", 2, "is haunted by a post about a lighthouse"),
    Square("clue", 1, "learns what Followup-To is for"),
    Square("clue", 1, "sits through a yarn with no ending"),
    Square("clue", 2, "regrets decoding some rot13"),
    Square("clue", 3, "sees a legend return from a dead account"),
    Square("clue", 3, "finds the thread on finches and guitars"),
    Square("clue", 2, "reads the archives until dawn"),
    Square("clue", 1, "sees that the dry remark was the answer"),
    Square("lurk_more", -10, "hovers over the send key"),
    Square("zone", 0, "delurks: a newbie at last"),
    Square("move", -1, "revives last year's catchphrase"),
    Square("move", -1, "tries the house style, inside out"),
    Square("move", -2, "answers an obvious troll, at length"),
    Square("move", -2, "hears from every robot on misc.test"),
    Square("clue_card", 0, "is taken aside"),
    Square("flame_card", 0, "is noticed"),
    Square("move", -3, "misspells a spelling flame"),
    Square("move", -3, "posts in 132 columns"),
    Square("move", -4, "puts the form feed after the spoiler"),
    Square("move", -4, "adds an ASCII sword to a 20-line .sig"),
    Square("move", -5, "impersonates the resident troll, badly"),
    Square("clue_card", 0, "gets a patient email"),
    Square("volcano_card", 0, "peers into the volcano"),
    Square("move", 5, "is funny, apparently on purpose"),
    Square("flame_card", 0, "asks what this group is about"),
    Square("move", -6, "mistakes the group for a dating service"),
    Square("move", -6, "adds line 41 to a cascade"),
    Square("move", -7, "has to explain a joke to the FBI"),
    Square("clue_card", 0, "rereads the FAQ"),
    Square("flame_card", 0, 'posts "me too"'),
    Square("move", -7, "turns up in a published killfile, twice"),
    Square("move", -8, "recites the whole parrot sketch"),
    Square("move", -9, "tells the group's founder to lurk more"),
    Square("zone", 0, "grows gills: a cavenewt"),
    Square("move", -1, "loses the thread"),
    Square("move", 1, "has four words borrowed for a better story"),
    Square("move", -1, "is outwitted by a newbie"),
    Square("move", 1, "tells an anecdote worth topping"),
    Square("clue_card", 0, "overhears the oldbies"),
    Square("move", -2, "posts a 4 a.m. revelation"),
    Square("move", 2, "fits a life story into one line"),
    Square("move", -2, "describes a dream, in full"),
    Square("move", 2, "volunteers for quality control"),
    Square("flame_card", 0, "has an opinion"),
    Square("move", 0, "gets a one-line reply to 300 lines"),
    Square("volcano_card", 0, "picnics on the volcano"),
    Square("move", 0, "bores somebody important"),
    Square("move", -3, "plumbs the shallows"),
    Square("move", 3, "is quoted by an oldbie, without [sic]"),
    Square("move", -3, 'rhymes "modem" with "modem"'),
    Square("move", 3, 'gets mail from an oldbie: "heh"'),
    Square("clue_card", 0, "thinks before posting"),
    Square("move", -4, "is wrong, with diagrams"),
    Square("move", 4, "writes something that is saved to disk"),
    Square("move", -4, "generalises about half the species"),
    Square("move", 4, "gatecrashes a party, bringing ice"),
    Square("flame_card", 0, "claims to be an oldbie already"),
    Square("zone", 0, "starts to reminisce: an oldbie"),
    Square("move", -1, "is admired by the wrong people"),
    Square("move", 1, "does three old forms before breakfast"),
    Square("flame_card", 0, "pulls rank"),
    Square("move", -1, "argues with a crank for a week"),
    Square("move", 1, "holds the door shut all September"),
    Square("move", 4, "writes a post that outlives its server"),
    Square("move", -2, "is adopted by the resident troll"),
    Square("move", 3, "redirects a crosspost war to /dev/null"),
    Square("move", -2, "wonders what it was all for"),
    Square("flame_card", 0, "reposts an old triumph"),
    Square("volcano_card", 0, "lectures from the rim of the volcano"),
    Square("flame_card", 0, "misremembers 1987"),
    Square("move", 6, "posts the article to end all articles"),
    Square("move", 4, "is just as funny in person"),
    Square("move", 2, "is seconded by a legend"),
    Square("move", 2, "scatters newbies with one semicolon"),
    Square("flame_card", 0, "announces a final farewell, again"),
    Square("move", 1, "says something that ends up in .sigs"),
    Square("move", -3, "explains that it was all better once"),
    Square("move", -3, "stares at an empty buffer"),
    Square("move", -4, "is met in person, unfortunately"),
    Square("move", -4, "uses a smiley in earnest"),
    Square("flamewar", 0, "crossposts to everyone"),
)


def rank(square: int) -> str:
    return RANKS[square // SIDE]
