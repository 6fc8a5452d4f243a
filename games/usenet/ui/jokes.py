"""More to say of each card than is printed on it. {0} is its target or, failing one, its player."""

from games.api.text import Text
from games.usenet.rules.cards import CARDS

_MORE = {
    "worm": (
        "Every finger on the Net points at once.",
        "The load average is now a telephone number.",
    ),
    "flaw": ("{0}'s password is 'password', backwards.", "{0}'s drafts folder goes on tour."),
    "congress": ("The superhighway gets an off-ramp.", "A senator has the grant printed out."),
    "spam": ("{0} can make you money fast.", "{0} has written to 6,000 groups, separately."),
    "lawyers": ("{0}'s postmaster takes up farming.", "{0} hosts one small advertisement."),
    "cracker": ("{0} last logged in from Antarctica.", "{0}'s ls has learned some new tricks."),
    "flamewar": ("{0} is told that vi is better.", "{0} cannot come to bed just yet."),
    "childhood": ("Everyone's aunt gets an account.", "The future arrives, on eleven floppies."),
    "gifs": ("It is part 14 of 63, and {0} has it.", "{0}'s picture loads, one row a minute."),
    "hot": ("{0} has a directory called '...'.", "{0} turns out to be a major distributor."),
    "fart": (
        "We had this argument on punched cards.",
        "{0} cites an RFC with two digits.",
        "{0} still has the original post, on tape.",
        "In {0}'s day, you routed your own mail, uphill.",
        "{0} was there for the Great Renaming.",
        "{0} sighs, at 300 baud.",
        "That is in the FAQ. {0} wrote the FAQ.",
        "{0}'s user number is 7.",
    ),
    "trog": (
        "The achievement had a spelling mistake.",
        "{0} did it first, and did not release it.",
        "{0} quotes it all, and adds 'No.'",
        "Something under the stairs is unimpressed.",
        "{0} has not read it, and has objections.",
    ),
    "debug": ("{0} reads the core dump for pleasure.", "It was a semicolon."),
    "moose": ("Hoofprints lead to /dev/null.", "Nobody has seen the moose. Everybody is grateful."),
    "risks": ("{0} now takes the stairs.", "{0} saw this coming in volume 3."),
    "bot": ("It has grepped the spool, and has views.", "It never sleeps, and never reads."),
    "bunny": ("{0} is nibbled in mid-sentence.", "Something small and pink has {0}'s message IDs."),
    "archive": ("{0} has it all on tape.", "It was said in haste, and is mirrored in Finland."),
    "pgp": ("{0} is now legally a munition.", "{0} can prove having written that, alas."),
    "super": ("{0}'s infinite loops now take seconds.", "{0} heats the whole department."),
    "t1": ("{0} is wrong much faster now.", "{0} downloads things just to watch."),
    "oops": ("{0} sends 'unsubscribe' to the whole list.", "{0} meant that for one person."),
    "biff": ("{0} IZ A K00L D00D N0W.", "{0}'Z BIG BROTHER HAZ A VIC-20!!"),
    "kabal": ("The minutes of no meeting mention {0}.", "Nobody at all discusses {0}, at length."),
    "initiation": ("{0} is shown the real man page.", "{0} is told what the root password means."),
    "time": ("{0} is described as a cybernaut.", "{0}'s smiley is explained to the nation."),
    "again": (
        "{0} is photographed holding a mouse.",
        "{0}'s mother has cut out the article.",
        "The correction runs on page 94, and gets {0}'s name wrong.",
        "{0} is said to surf.",
        "An infographic explains {0}, with a tunnel.",
        "Is {0} a danger to your children? See inside.",
        "{0} is quoted as saying 'cyberspace'.",
        "{0} is the future of shopping.",
    ),
    "fame": ("{0} is quoted in a stranger's signature.", "{0} is now frequently asked."),
    "epic": ("{0} is a verb now.", "Scholars dispute which {0} posts are canon."),
    "fool": ("{0} replies in agreement, from the same account.", "{0} is nominated for Kook."),
    "life": ("{0} is seen at a picnic.", "{0} has a tan, and no explanation."),
    "punk": ("{0}'s game manual is held as evidence.", "{0} is a martyr, and needs a lift home."),
    "shub": ("{0} pings, and something pings back.", "{0} chants the routing table backwards."),
    "amiga": ("{0} could do that in 1985.", "{0} is meditating with the guru."),
    "macboy": (
        "{0} drags a disk to the bin, and is seen.",
        "{0} gets a small picture of a bomb.",
        "{0} has an error of type 11.",
        "{0} posts in Chicago, 12 point.",
        "{0} is looking for a paper clip.",
        "{0} restarts with extensions off.",
        "{0}'s computer is smiling. Nobody else is.",
        "{0} paid how much?",
    ),
    "rant": (
        "{0} has numbered the paragraphs.",
        "{0} begins with 'Briefly'.",
        "{0} was not going to say anything, but.",
        "{0} is leaving for good, as on Tuesday.",
        "{0}'s footnotes have footnotes.",
    ),
    "secrets": ("{0} forgets the rot13.", "{0} reads sendmail.cf, and understands."),
    "jargon": (
        "{0}'s typo is now the correct spelling.",
        "{0} is filed between 'frob' and 'fudge'.",
        "It has three senses, and {0} meant none.",
        "See also: {0}.",
        "Its origin is given as MIT, but {0} knows.",
    ),
    "tnhd": ("It is shelved under Humour.", "Managers have begun to say 'kludge'."),
    "warlord": ("{0}'s signature has a second volume.", "{0}'s ASCII dragon has the wrong tabs."),
    "freeware": ("{0} asks only for a postcard.", "{0}'s weekend hack now runs a bank."),
    "bug": ("It works on {0}'s machine, which is on fire.", "{0} calls it a feature, in public."),
    "fake": (
        "The Kremlin has joined the Net, apparently.",
        "There is to be a tax on modems. Tell everyone.",
        "Do not open any message called Good Times.",
        "The Net will close on Friday, for cleaning.",
        "It is dated 1 April, but nobody reads dates.",
    ),
}


def about(card: str, subject: Text) -> list[Text]:
    printed = CARDS[card].flavour
    if CARDS[card].author:
        return [f'"{printed}"']
    return [each.format(subject) for each in (printed[0].upper() + printed[1:], *_MORE[card])]
