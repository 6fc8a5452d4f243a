"""Every card that is played, each as one record. `card.py` says what the parts mean.

The titles and numbers of `ORIGINAL` are the 1995 game's; the words are ours. A new card goes in
`ADDED`, at the end. A function that only one card uses stands above its group of records.
"""

from games.api.teaching import Tip
from games.usenet.rules import effects
from games.usenet.rules.card import Card, Need
from games.usenet.rules.events import Archived, Event, OfCard, OfSite, OfTable, Ranted
from games.usenet.rules.options import FADE, SAFE_SITES
from games.usenet.rules.state import ARCHIVE, Board, Move, State

_NONE_IN_PLAY = Need(
    "is in play already", lambda state, seat, move: not state.board.holders(move.card)
)
_NONE_OF_YOURS = Need(
    "is in play already", lambda state, seat, move: move.card not in state.board.players[seat].table
)
_NONE_OF_THEIRS = Need(
    "needs a rival who has none already",
    lambda state, seat, move: move.card not in state.board.players[move.target].table,
)
_OPEN_HAND = Need(
    "needs a rival with a card in hand and no RISKS DIGEST",
    lambda state, seat, move: (
        bool(state.hands[move.target]) and "risks" not in state.board.players[move.target].table
    ),
)
_SITE_TO_DRAW = Need("needs a site left to draw", lambda state, seat, move: bool(state.site_deck))
_BARE_SITE = "needs a site that has none already"
_SPARE_SITE = "needs a site that its owner can spare"
_SPARES_SITES = f"Nobody is left with under {SAFE_SITES} working sites."
_SITES_TIP = Tip(
    "sites", "More sites, more cards a turn. Gaining one, or wrecking a rival's, pays all game."
)


# Instants.


def _jam_rivals(state: State, seat: int, move: Move, log: list[Event]) -> None:
    """Jam all the sites that each rival can spare, from the strongest and newest down."""
    board = state.board
    for rival in board.rivals(seat):
        weakest_first = sorted(board.players[rival].sites, key=lambda site: site.power)
        for site in reversed(weakest_first):
            if board.can_spare(rival, site):
                site.jammed = True
                effects.down(board, rival, site, log)


def _is_jammable(state: State, seat: int, move: Move) -> bool:
    site = state.board.site_of(move)
    return not site.jammed and state.board.can_spare(move.target, site)


def _is_open_to_lawyers(state: State, seat: int, move: Move) -> bool:
    board, site = state.board, state.board.site_of(move)
    weakest = min([each.power for each in board.players[move.target].sites])
    return (board.rules.as_written or site.power == weakest) and board.can_spare(move.target, site)


def _burn_thread(state: State, seat: int, move: Move, log: list[Event]) -> None:
    if move.target in state.board.thread:
        effects.end_thread(state.board)
        log.append(OfTable("thread burns"))


def _flamewar_fit(board: Board, seat: int, move: Move) -> float:
    return 0 if board.players[move.target].skip or seat in board.thread else 1


def _short_of_sites(board: Board) -> list[int]:
    return [seat for seat in board.still_in if len(board.players[seat].sites) < 3]


def _top_up_sites(state: State, seat: int, move: Move, log: list[Event]) -> None:
    for drawer in state.board.clockwise(seat):
        while state.site_deck and drawer in _short_of_sites(state.board):
            effects.draw_site(state, drawer, move, log)


def _childhood_value(board: Board, seat: int, move: Move) -> float:
    drawers = {*_short_of_sites(board), *([] if board.rules.as_written else [seat])}
    return sum(2.5 if drawer == seat else -2 * board.rivalry() for drawer in drawers)


def _can_weaken(state: State, seat: int, move: Move) -> bool:
    site = state.board.site_of(move)
    return site.rating > 1 or state.board.can_spare(move.target, site)


def _weaken_site(state: State, seat: int, move: Move, log: list[Event]) -> None:
    if (site := state.board.site_of(move)).rating == 1:
        effects.remove_site(state, seat, move, log)
    else:
        site.rating -= 1
        log.append(OfSite.at("power", state.board, move.target, move.site))


def _is_bug_reported(state: State, seat: int, move: Move) -> bool:
    pending = state.board.pending
    return bool(pending and pending.move and pending.move.card == "bug")


_JAMMABLE = Need("needs an unjammed site that its owner can spare", _is_jammable)
_SHORT_OF_SITES = Need(
    "needs a player with under 3 sites, and a site left to draw",
    lambda state, seat, move: bool(state.site_deck and _short_of_sites(state.board)),
)

# fmt: off
_INSTANTS = (
    Card("worm", "INTERNET WORM", 3, "nobody", "instant", short="WORM",
         effect=(_jam_rivals,),
         rules="Jam every rival's sites.", proviso=_SPARES_SITES, brief="jam rivals",
         outcome=f"Each rival's sites are jammed, all but the weakest {SAFE_SITES}.",
         worth=2.2, role="staller",
         hint="Rivals with jammed sites can do little, and answer less.",
         jokes=("A small C program goes for a long walk.",
                "Every finger on the Net points at once.",
                "The load average is now a telephone number."),
         talk=("It was only meant to count the hosts.", "Just passing through.",
               "Do not mind us."),
         as_written={"outcome": "Each rival's sites are jammed."}),
    Card("flaw", "UNIX PASSWORD SECURITY FLAW", 2, "rival", "instant", cred=-1, short="FLAW",
         fixed_aim=True, need=_OPEN_HAND, effect=(effects.show_hand,),
         rules="You see their hand.", brief="& see hand",
         worth=1.1, hint="You will know whether {0} holds an answer.",
         jokes=("{0}'s password is on the monitor.", "{0}'s password is 'password', backwards.",
                "{0}'s drafts folder goes on tour."),
         talk=("Your secrets are safe with me.", "Nice hand.", "It was on the sticky note."),
         as_written={"cred": 0, "brief": "see {0}'s hand", "worth": 0.1,
                     "rules": "See a rival's hand."}),
    Card("congress", "GULLIBLE CONGRESSMAN", 2, "nobody", "instant", short="CONGRESS",
         need=_SITE_TO_DRAW, effect=(effects.draw_site,),
         rules="Draw a site. It arrives up.", brief="new site",
         worth=2.6, role="builder",
         hint="Another site is another card in every turn, starting with this one.",
         tip=_SITES_TIP,
         jokes=("A committee hears 'cyber', and pays.", "The superhighway gets an off-ramp.",
                "A senator has the grant printed out."),
         talk=("It is for the children.", "I said 'infrastructure'.", "Thank you, taxpayers.")),
    Card("spam", "FORGED SPAM", 1, "rival's site", "instant", tag="spam", short="SPAM",
         need=_JAMMABLE, effect=(effects.jam_site,),
         rules="Jam a rival's site: it stays down through their next turn.",
         proviso=_SPARES_SITES, brief="jam {0}",
         worth=0.9, hint="{0} will have one site fewer next turn.",
         jokes=("{0} seems to be selling something.", "{0} can make you money fast.",
                "{0} has written to 6,000 groups, separately."),
         talk=("This is not spam.", "To unsubscribe, reply to all.", "Act now.")),
    Card("lawyers", "CANTOR AND SIEGEL", 2, "rival's site", "instant", tag="spam", short="CANTOR",
         need=Need(_SPARE_SITE, _is_open_to_lawyers), effect=(effects.remove_site,),
         rules="Remove a rival's site from the game.",
         proviso=f"{_SPARES_SITES} It must be their weakest.", brief="remove {0}",
         worth=2.6, role="wrecker", hint="{0} will have one site fewer for good.", tip=_SITES_TIP,
         jokes=("{0}'s new users discover marketing.", "{0}'s postmaster takes up farming.",
                "{0} hosts one small advertisement."),
         talk=("It is all perfectly legal.", "See you in court.", "We did nothing wrong, twice.")),
    Card("cracker", "MASTER CRACKER", 3, "rival", "instant", short="CRACKER",
         fixed_aim=True, need=_OPEN_HAND, opens="take",
         rules="See a rival's hand, then take one card from it, or none.", brief="steal from {0}",
         worth=1.2, hint="You get the pick of {0}'s hand.",
         jokes=("Somebody is logged in as {0}, tidying up.",
                "{0} last logged in from Antarctica.", "{0}'s ls has learned some new tricks."),
         talk=("I was never here.", "I have improved your .profile.", "Finders keepers.")),
    Card("flamewar", "FLAMEWAR", 1, "rival", "instant",
         effect=(effects.skip, _burn_thread),
         rules="A rival skips their next turn. If they are in the rant thread, it ends unpaid.",
         brief="{0} skips",
         worth=2.4, fit=_flamewar_fit, role="staller",
         hint="{0} cannot hurt you in a turn spent arguing.",
         jokes=("{0} simply has to reply, point by point.", "{0} is told that vi is better.",
                "{0} cannot come to bed just yet."),
         talk=("Also, your editor is bad.", "I only asked a question.", "Tabs, obviously.")),
    Card("childhood", "CHILDHOODS' END", 2, "nobody", "instant", short="CHILDHOOD",
         need=_SITE_TO_DRAW, effect=(effects.draw_site, _top_up_sites),
         rules="Draw a site. Then everyone with fewer than 3 draws up to 3. They arrive up.",
         brief="gain sites",
         worth=2.4, value=_childhood_value,
         hint="It brings new sites, and each site is another card in every turn.",
         jokes=("The aliens land, and they bring modems.", "Everyone's aunt gets an account.",
                "The future arrives, on eleven floppies."),
         as_written={"need": _SHORT_OF_SITES, "effect": (_top_up_sites,),
                     "brief": "all refill to 3 sites", "worth": 0.2,
                     "rules": "Everyone with fewer than 3 sites draws up to 3, you first. They "
                              "arrive up."}),
    Card("gifs", "DIRTY GIFS", 1, "rival's site", "instant", tag="forgery", short="GIFS",
         need=_JAMMABLE, effect=(effects.jam_site,),
         rules="Jam a rival's site: it stays down through their next turn.",
         proviso=_SPARES_SITES, brief="jam {0}",
         worth=0.9, hint="{0} will have one site fewer next turn.",
         jokes=("A rumour about /pub melts {0}'s line.", "It is part 14 of 63, and {0} has it.",
                "{0}'s picture loads, one row a minute.")),
    Card("hot", "HOT SITE", 2, "rival's site", "instant", short="HOT",
         fixed_aim=True, need=Need(_SPARE_SITE, _can_weaken), effect=(_weaken_site,),
         rules="A rival's site loses 1 power for good. If that was its last, it is removed.",
         proviso=_SPARES_SITES, brief="weaken {0}",
         worth=1.5, fit=lambda board, seat, move: 0.4 + 0.6 / board.site_of(move).rating,
         hint="That site will pay for less, for good.", tip=_SITES_TIP,
         jokes=("{0}'s disk fills with files nobody owns up to.",
                "{0} has a directory called '...'.", "{0} turns out to be a major distributor.")),
    Card("fart", "OLD FART", 2, "answer", "instant", copies=3,
         answers=("loss", "return"),
         rules="When a rival's card is about to cost you cred, they face that loss instead.",
         brief="return a loss",
         worth=2.0,
         tip=Tip("fart", "You kept a site up, so you may answer. OLD FART gives the loss to its "
                         "sender, who may have one too."),
         jokes=("This was all settled in 1983, on a better network.",
                "We had this argument on punched cards.", "{0} cites an RFC with two digits.",
                "{0} still has the original post, on tape.",
                "In {0}'s day, you routed your own mail, uphill.",
                "{0} was there for the Great Renaming.", "{0} sighs, at 300 baud.",
                "That is in the FAQ. {0} wrote the FAQ.", "{0}'s user number is 7.")),
    Card("trog", "TROGLODYTE FLAMER", 2, "answer", "instant", copies=2, short="TROG",
         answers=("gain",),
         rules="When a rival is about to gain cred, they gain nothing.", brief="stop a gain",
         worth=1.0,
         tip=Tip("trog", "You kept a site up, so you may answer. TROGLODYTE FLAMER cancels the "
                         "whole gain."),
         jokes=("A voice in the basement corrects the octal.",
                "The achievement had a spelling mistake.",
                "{0} did it first, and did not release it.", "{0} quotes it all, and adds 'No.'",
                "Something under the stairs is unimpressed.",
                "{0} has not read it, and has objections.")),
    Card("debug", "RAPID DEBUGGING SKILL", 3, "answer", "instant", short="DEBUG",
         answers=("loss",),
         rules="When a rival's card is about to cost you cred, it does not.", brief="stop a loss",
         worth=1.0,
         tip=Tip("debug", "RAPID DEBUGGING SKILL stops this loss, and sends nothing back."),
         jokes=("The patch overtakes the report.", "{0} reads the core dump for pleasure.",
                "It was a semicolon."),
         as_written={"need": Need("is no answer to this", _is_bug_reported),
                     "brief": "stop a bug report", "worth": 0.0,
                     "rules": "When a SERIOUS BUG REPORT is played on you, nobody loses cred."}),
)
# fmt: on

# Continuous cards.


def _cancel_bot(state: State, seat: int, move: Move, log: list[Event]) -> None:
    for holder in state.board.holders("bot"):
        effects.discard_from_table(state.board, holder, "bot")
        log.append(OfCard("fades", holder, "bot"))


def _can_host(state: State, seat: int, move: Move) -> bool:
    """Whether the site has no archive or, if the player has an empty one, is its site."""
    player = state.board.players[seat]
    return player.sites[move.site].archived == (ARCHIVE if ARCHIVE in player.archived else "")


def _archive(state: State, seat: int, move: Move, log: list[Event]) -> None:
    player = state.board.players[seat]
    state.board.players[move.target].pile.remove(move.choice)
    player.sites[move.site].archived = move.choice
    log.append(Archived(seat, move.choice, player.site_name(move.site)))


def _attach_supercomputer(state: State, seat: int, move: Move, log: list[Event]) -> None:
    state.board.site_of(move).super = True
    log.append(OfSite.at("super", state.board, move.target, move.site))


def _attach_line(state: State, seat: int, move: Move, log: list[Event]) -> None:
    state.board.site_of(move).t1 = True
    log.append(OfSite.at("power", state.board, move.target, move.site))


# fmt: off
_CONTINUOUS = (
    Card("moose", "CANCELMOOSE", 2, "nobody", "continuous", cred=-1, short="MOOSE",
         need=_NONE_IN_PLAY, effect=(_cancel_bot,), goes=effects.lay, ongoing="no spam",
         rules="Discard any 'BOT. While this is in play, nobody may play a spam card.",
         brief="& ban spam", outcome="Spam cards are banned.",
         worth=1.2, hint="It keeps spam off your sites, lawyers included.",
         jokes=("Something with antlers is reading the spool.", "Hoofprints lead to /dev/null.",
                "Nobody has seen the moose. Everybody is grateful."),
         as_written={"cred": 0, "brief": "ban spam", "worth": 0.3}),
    Card("risks", "RISKS DIGEST", 1, "nobody", "continuous", cred=-1, short="RISKS",
         need=_NONE_OF_YOURS, goes=effects.lay,
         rules="MASTER CRACKER and UNIX PASSWORD SECURITY FLAW cannot target you.",
         brief="& hide hand", outcome="Nobody can read {0}'s hand.",
         worth=1.1, hint="It is cheap, and keeps crackers out of your hand.",
         jokes=("{0} has read how it all goes wrong.", "{0} now takes the stairs.",
                "{0} saw this coming in volume 3."),
         as_written={"cred": 0, "brief": "guard your hand", "worth": 0.2}),
    Card("bot", "TURKISH REVISIONIST 'BOT", 1, "nobody", "continuous", tag="spam", short="'BOT",
         need=_NONE_IN_PLAY, goes=effects.lay_fading, ongoing="tax",
         rules="Every card costs your rivals 1 more.",
         proviso=f"It fades after {FADE} turns of yours, counting this one.",
         brief="rivals pay +1", outcome="Cards cost 1 more while it posts.",
         worth=1.4, hint="Your rivals will find their cards harder to pay for.",
         jokes=("A script replies to all, even recipes.",
                "It has grepped the spool, and has views.", "It never sleeps, and never reads."),
         talk=("No relation.", "It makes some good points.", "We were compiled together."),
         as_written={"brief": "all cards cost +1", "worth": 0.2,
                     "rules": "Every card costs everyone 1 more."}),
    Card("bunny", "CANCELBUNNY", 2, "rival", "continuous", short="BUNNY",
         need=_NONE_OF_THEIRS, goes=effects.lay_fading, ongoing="one card",
         rules="A rival plays one card a turn at most.",
         proviso="It fades after their next turn.", brief="{0} gets 1 play",
         outcome="{0} gets one card next turn.",
         worth=1.6, role="staller", hint="It holds {0} to one card.",
         jokes=("{0}'s posts keep going, and going, missing.", "{0} is nibbled in mid-sentence.",
                "Something small and pink has {0}'s message IDs."),
         talk=("Sorry, did you say something?", "It is only a rabbit.", "Speak up."),
         as_written={"outcome": "{0} is down to one card a turn.", "worth": 2.2}),
    Card("archive", "ARCHIVE SITE", 3, "discard pile", "continuous", short="ARCHIVE",
         need=Need("needs a card in a discard pile, and a site with no archive", _can_host),
         goes=_archive,
         rules="Put a card from any discard pile on a site of yours, and play it later as if from "
               "your hand. It is lost if that site goes down for anything else. The empty archive "
               "stays, and you may pay for it again to fill it.",
         brief="reuse a card",
         worth=0.4,
         hint="It gets you a card that has been used once already, like most of Usenet.",
         jokes=("Nothing is ever deleted, least of all that.", "{0} has it all on tape.",
                "It was said in haste, and is mirrored in Finland.")),
    Card("pgp", "PGP", 1, "nobody", "continuous", cred=-1,
         need=_NONE_OF_YOURS, goes=effects.lay, ongoing="no forgery",
         rules="DIRTY GIFS and CONVINCINGLY FAKE POST do not affect you or your sites.",
         brief="& no fakes", outcome="DIRTY GIFS and fake posts cannot touch {0}.",
         worth=1.3, hint="It is cheap, and forgeries will pass you by.",
         jokes=("{0}'s signature is now longer than the post.", "{0} is now legally a munition.",
                "{0} can prove having written that, alas."),
         talk=("Come to my key-signing party.", "Trust me, marginally.",
               "-----BEGIN GLOATING-----"),
         as_written={"cred": 0, "brief": "block gifs and fakes", "worth": 0.4}),
    Card("super", "SUPERCOMPUTER", 3, "own site", "continuous", short="SUPER",
         need=Need(_BARE_SITE, lambda state, seat, move: not state.board.site_of(move).super),
         goes=_attach_supercomputer,
         rules="A site of yours comes up one extra time in each of your turns.",
         brief="{0} pays twice",
         worth=2.6, role="builder", hint="A site that pays twice is an extra card in every turn.",
         tip=_SITES_TIP,
         jokes=("{0} gets a computer with built-in seating.",
                "{0}'s infinite loops now take seconds.", "{0} heats the whole department."),
         talk=("One of the family.", "I need it for mail.", "Mind the coolant.")),
    Card("t1", "T1 LINE", 2, "own site", "continuous",
         need=Need(_BARE_SITE, lambda state, seat, move: not state.board.site_of(move).t1),
         goes=_attach_line,
         rules="A site of yours has 1 more power.", brief="upgrade {0}",
         worth=1.1, fit=lambda board, seat, move: 1 / board.site_of(move).power,
         hint="That site will pay for dearer cards.",
         jokes=("{0} has 1.5 megabits, and nothing to say.", "{0} is wrong much faster now.",
                "{0} downloads things just to watch.")),
)
# fmt: on

# Attacks, as the original calls every card that changes cred.


def _punk_value(board: Board, seat: int, move: Move) -> float:
    if board.rules.as_written:
        return -1 if move.target == seat else 1.3 * board.rivalry()
    return 3 if board.players[seat].skip else 0.5


def _join_thread(state: State, seat: int, move: Move, log: list[Event]) -> None:
    board = state.board
    effects.lay(state, seat, move, log)
    board.thread.append(seat)
    board.rants += 1
    log.append(Ranted(board.thread[0], len(board.thread)))


def _lay_unless_stopped(state: State, seat: int, move: Move, log: list[Event]) -> None:
    gained = state.board.pending and state.board.pending.cred
    (effects.lay if gained else effects.discard)(state, seat, move, log)


def _discard_jargon(state: State, seat: int, move: Move, log: list[Event]) -> None:
    for holder in state.board.holders("jargon"):
        while "jargon" in state.board.players[holder].table:
            effects.discard_from_table(state.board, holder, "jargon")


_JARGON_IN_PLAY = Need(
    "needs a JARGON FILE entry in play",
    lambda state, seat, move: bool(state.board.holders("jargon")),
)
_FREEWARE_IN_PLAY = Need(
    "needs a rival with a FREEWARE RELEASE in play",
    lambda state, seat, move: move.target in state.board.holders("freeware"),
)

# fmt: off
_ATTACKS = (
    Card("oops", "OOPS!", 1, "rival", cred=-1,
         jokes=("{0} learns the difference between r and f.",
                "{0} sends 'unsubscribe' to the whole list.", "{0} meant that for one person.")),
    Card("biff", "B1FF!!1!", 2, "rival", cred=-1,
         jokes=("{0} HAZ F0UND THE CAPS L0CK.", "{0} IZ A K00L D00D N0W.",
                "{0}'Z BIG BROTHER HAZ A VIC-20!!")),
    Card("kabal", "FEAR THE KABAL!", 2, "anyone", short="KABAL",
         opens="vote",
         rules="Name any player, and vote that they gain 1 or lose 1. The others vote in secret. "
               "A tie goes your way.",
         brief="anyone +1 or -1, by vote",
         worth=0.8,
         jokes=("{0} is a member. There are no members.",
                "The minutes of no meeting mention {0}.",
                "Nobody at all discusses {0}, at length."),
         talk=("There is no Kabal.", "We did not discuss this.", "The vote is a formality.")),
    Card("initiation", "INITIATION", 3, "self", cred=1,
         jokes=("{0} learns the secret handshake: SYN, ACK.", "{0} is shown the real man page.",
                "{0} is told what the root password means.")),
    Card("time", "TIME", 1, "rival", cred=-1,
         jokes=("A news weekly finds the Net, and misquotes {0}.",
                "{0} is described as a cybernaut.", "{0}'s smiley is explained to the nation.")),
    Card("again", "TIME AGAIN", 2, "rival", cred=-2, copies=4, short="AGAIN",
         jokes=("{0} makes the cover, lit in green from below.",
                "{0} is photographed holding a mouse.", "{0}'s mother has cut out the article.",
                "The correction runs on page 94, and gets {0}'s name wrong.",
                "{0} is said to surf.", "An infographic explains {0}, with a tunnel.",
                "Is {0} a danger to your children? See inside.",
                "{0} is quoted as saying 'cyberspace'.", "{0} is the future of shopping.")),
    Card("fame", "ETERNAL FAME", 2, "self", cred=1, short="FAME",
         jokes=("{0} gets a fan group. It has three readers.",
                "{0} is quoted in a stranger's signature.", "{0} is now frequently asked.")),
    Card("epic", "ETERNAL FAME ON AN EPIC SCALE", 3, "self", cred=2, short="EPIC",
         jokes=("{0}'s fan group has a schism.", "{0} is a verb now.",
                "Scholars dispute which {0} posts are canon.")),
    Card("fool", "ETERNAL FOOL", 1, "rival", cred=-1, short="FOOL",
         jokes=("{0}'s only admirer has the same headers.",
                "{0} replies in agreement, from the same account.", "{0} is nominated for Kook.")),
    Card("life", "REAL LIFE", 1, "rival", cred=-1, short="LIFE",
         jokes=("{0} goes outside, and is said to like it.", "{0} is seen at a picnic.",
                "{0} has a tan, and no explanation.")),
    Card("punk", "DROP THE KEYBOARD, PUNK!", 2, "self", cred=3, short="PUNK",
         effect=(effects.skip,), rules="You also skip your next turn.", brief="& miss a turn",
         worth=1.2, value=_punk_value,
         hint="It pays 3 cred now, for a turn that you may not need.",
         jokes=("Agents seize {0}'s modem and toaster.", "{0}'s game manual is held as evidence.",
                "{0} is a martyr, and needs a lift home."),
         as_written={"aim": "anyone", "cred": 1, "role": "staller", "brief": "& misses a turn",
                     "rules": "They also skip their next turn.",
                     "hint": "One cred is a small price for {0} missing a turn."}),
    Card("shub", "SUMMON SHUB-INTERNET", 3, "self", cred=1, short="SHUB",
         jokes=("{0} offers up a floppy, and the lag moves on.",
                "{0} pings, and something pings back.", "{0} chants the routing table backwards.")),
    Card("amiga", "MY AMIGA IS BETTER THAN...", 1, "rival", cred=-1, short="AMIGA",
         jokes=("{0} brings up the blitter again.", "{0} could do that in 1985.",
                "{0} is meditating with the guru.")),
    Card("macboy", "BITE ME, MACBOY!!!", 2, "rival", cred=-2, copies=3, short="MACBOY",
         jokes=("{0} has views on mouse buttons.", "{0} drags a disk to the bin, and is seen.",
                "{0} gets a small picture of a bomb.", "{0} has an error of type 11.",
                "{0} posts in Chicago, 12 point.", "{0} is looking for a paper clip.",
                "{0} restarts with extensions off.", "{0}'s computer is smiling. Nobody else is.",
                "{0} paid how much?")),
    Card("rant", "RIGHTEOUS RANT", 2, "nobody", copies=2, short="RANT",
         need=_NONE_OF_YOURS, opens="rant", answers=("rant",), goes=_join_thread,
         rules="Start or join the thread, in your turn or in answer to a rant. When its oldest "
               "member's turn comes, each member gains 1 for every member.",
         brief="you +1 later",
         worth=1.0, hint="It pays cred later, and more if others pile in.",
         tip=Tip("rant", "A rant pays on a later turn: 1 cred for each ranter, to each ranter. "
                         "Misery scales."),
         jokes=("{0} posts 400 lines, all of them correct.", "{0} has numbered the paragraphs.",
                "{0} begins with 'Briefly'.", "{0} was not going to say anything, but.",
                "{0} is leaving for good, as on Tuesday.", "{0}'s footnotes have footnotes.")),
    Card("secrets", "SECRETS MAN WAS NOT MEANT TO KNOW", 1, "rival", cred=-1, short="SECRETS",
         jokes=("{0} puts the spoiler in the subject line.", "{0} forgets the rot13.",
                "{0} reads sendmail.cf, and understands.")),
    Card("jargon", "ENTRY ACCEPTED INTO JARGON FILE", 2, "self", cred=1, copies=2, short="JARGON",
         goes=_lay_unless_stopped,
         rules="The entry stays in play, for TNHD EDITION PUBLISHED.",
         jokes=("{0} coins a word, and it sticks.", "{0}'s typo is now the correct spelling.",
                "{0} is filed between 'frob' and 'fudge'.",
                "It has three senses, and {0} meant none.", "See also: {0}.",
                "Its origin is given as MIT, but {0} knows.")),
    Card("tnhd", "TNHD EDITION PUBLISHED", 3, "nobody", short="EDITION",
         cred=2, reaches=lambda board, seat: sorted({seat, *board.holders("jargon")}),
         effect=(_discard_jargon,),
         rules="You gain 2, and so does each rival with a JARGON FILE entry in play. Discard all "
               "the entries.",
         brief="you +2", aside=("jargon", ", JARGON too"),
         worth=1.8,
         hint="It pays 2 cred, though not only to you if others have JARGON FILE entries.",
         jokes=("The slang is in print, and so is over.", "It is shelved under Humour.",
                "Managers have begun to say 'kludge'."),
         as_written={"need": _JARGON_IN_PLAY, "brief": "jargon owners +2", "aside": None,
                     "reaches": lambda board, seat: board.holders("jargon"), "worth": 0.3,
                     "rules": "Everyone with a JARGON FILE entry in play gains 2. Discard all "
                              "the entries."}),
    Card("warlord", "WARLORD OF THE WEST RESERVATION", 2, "rival", cred=-1, short="WARLORD",
         jokes=("{0}'s signature has a sword and a map of Perth.",
                "{0}'s signature has a second volume.", "{0}'s ASCII dragon has the wrong tabs.")),
    Card("freeware", "FREEWARE RELEASE", 3, "self", cred=3, short="FREEWARE",
         goes=effects.lay,
         rules="It stays in play, open to a SERIOUS BUG REPORT.", brief="& risk BUG -3",
         jokes=("{0} ships version 0.9, and it compiles.", "{0} asks only for a postcard.",
                "{0}'s weekend hack now runs a bank."),
         talk=("Documentation to follow.", "Patches welcome.", "No warranty."),
         as_written={"brief": "& risk BUG -1"}),
    Card("bug", "SERIOUS BUG REPORT", 1, "rival", cred=-1, short="BUG",
         extra_loss=lambda board, move: 2 * (move.target in board.holders("freeware")),
         rules="They lose 3 if they have a FREEWARE RELEASE in play.",
         aside=("freeware", " (freeware -3)"),
         worth=1.1,
         jokes=("{0}'s program also frees up the whole disk.",
                "It works on {0}'s machine, which is on fire.",
                "{0} calls it a feature, in public."),
         as_written={"need": _FREEWARE_IN_PLAY, "extra_loss": None,
                     "brief": "if they have freeware", "aside": None, "worth": 0.4,
                     "rules": "They must have a FREEWARE RELEASE in play."}),
    Card("fake", "CONVINCINGLY FAKE POST", 2, "nobody", copies=2, tag="forgery", short="FAKE",
         cred=-1, reaches=Board.rivals,
         rules="Every rival loses 1 cred.", brief="rivals -1",
         worth=1.0, hint="One card costs every rival without PGP a cred.",
         jokes=("It has headers, so it must be true.",
                "The Kremlin has joined the Net, apparently.",
                "There is to be a tax on modems. Tell everyone.",
                "Do not open any message called Good Times.",
                "The Net will close on Friday, for cleaning.",
                "It is dated 1 April, but nobody reads dates."),
         talk=("I read it somewhere.", "Forwarded as received.",
               "A friend of a friend swears to it.")),
)
# fmt: on

# Their order decides every seeded deal.
ORIGINAL = (*_INSTANTS, *_CONTINUOUS, *_ATTACKS)

# Cards of our own, which only the standard rules deal.
# fmt: off
ADDED: list[Card] = [
]
# fmt: on
