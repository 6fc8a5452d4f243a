"""What the piles are called: each is an article about something."""

TOPICS = (
    *("toaster", "moth", "gravel", "spork", "llama", "kazoo", "haggis", "bollard"),
    *("walrus", "fjord", "turnip", "zeppelin", "doorknob", "platypus", "igloo", "nutmeg"),
    *("oboe", "umlaut", "lint", "quokka", "yodeling", "jam", "hovercraft", "pothole"),
    *("wombat", "earwax", "trebuchet", "mullet", "pigeon", "gazebo", "tuba", "lichen"),
)


def topic(first: int, number: int) -> str:
    """The name of a game's pile, counting from 0. Once the topics run out they are numbered."""
    word, lap = TOPICS[(first + number) % len(TOPICS)], number // len(TOPICS)
    return f"{word}{lap + 1}" if lap else word
