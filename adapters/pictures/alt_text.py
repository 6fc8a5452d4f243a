"""What a picture says to somebody who cannot see it."""

from bot.delivery import table_words
from games.api.scene import (
    Cards,
    Chart,
    Face,
    Finisher,
    Ladder,
    Layout,
    Podium,
    Scene,
    Shelf,
)
from games.api.text import Text, listed, ordinal, render

LONGEST = 1024  # that Discord takes


def alt_text(scene: Scene) -> str:
    """Describe a scene: without its detail if that is too long, so that nothing is cut off."""
    text = render(_described(scene, in_detail=True), {})
    return text if len(text) <= LONGEST else render(_described(scene, in_detail=False), {})


def _described(scene: Scene, *, in_detail: bool) -> Text:
    match scene:
        case Layout():
            players = (table_words.player(row, brief=not in_detail) for row in scene.rows)
            return " ".join([f"{scene.title}.", scene.heading, *players, *_last_move(scene)])
        case Cards():
            faces = "; ".join(_held(face, in_detail) for face in scene.faces) or "empty"
            ladders = (_ladder(ladder) for ladder in scene.ladders if in_detail)
            return " ".join([f"{scene.title}: {faces}.", *ladders])
        case Face():
            facts = f" ({scene.facts})" if scene.facts else ""
            return f"The card {scene.title}{facts}. {scene.rules}"
        case Chart():
            return f"A chart. {scene.title}: {', '.join(map(str, scene.values))}."
        case Podium():
            return f"The result of {scene.title}. {' '.join(map(_finisher, scene.finishers))}"
        case Shelf():
            return f"The covers of {listed(cover.title for cover in scene.covers)}."


def _last_move(layout: Layout) -> list[Text]:
    hop = layout.last_move
    return [
        f"Last move: {row.name}, from {hop.start} to {hop.end}."
        for row in layout.rows
        if hop and row.seat == hop.seat
    ]


def _held(face: Face, in_detail: bool) -> Text:
    facts = [face.look.badge_in_words, face.rules, face.ribbon] if in_detail else []
    if face.copies > 1:
        facts.append(f"{face.copies} copies")
    if face.dimmed:
        facts.append("not playable now")
    notes = ", ".join(filter(None, facts))
    return f"{face.title} ({notes})" if notes else face.title


def _ladder(ladder: Ladder) -> Text:
    text = f"{ladder.name} is at {ladder.rungs[ladder.height - 1].name}, worth {ladder.worth}"
    if ladder.vandal is not None:
        return f"{text}, and is vandalized."
    if ladder.needs is None:
        return f"{text}."
    return f"{text}, and needs {ladder.needs.name}{ladder.hold_up and f', but {ladder.hold_up}'}."


def _finisher(finisher: Finisher) -> Text:
    text = f"{ordinal(finisher.place)}: {finisher.name}"
    if finisher.rating:
        before, after = finisher.rating
        text += f", rated {after} ({after - before:+})"
    return f"{text}."
