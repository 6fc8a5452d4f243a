"""What a picture says to somebody who cannot see it."""

from games.api.scene import Cards, Chart, Face, Finisher, Layout, Podium, Row, Scene, Shelf
from games.api.text import Text, listed, ordinal, render


def alt_text(scene: Scene) -> str:
    match scene:
        case Layout():
            text = f"{scene.title}. {scene.heading} {' '.join(map(_player, scene.rows))}"
        case Cards():
            text = f"{scene.title}: {', '.join(face.title for face in scene.faces)}."
        case Face():
            text = f"The card {scene.title}. {scene.rules}"
        case Chart():
            text = f"A chart. {scene.title}: {', '.join(map(str, scene.values))}."
        case Podium():
            text = f"The result of {scene.title}. {' '.join(map(_finisher, scene.finishers))}"
        case Shelf():
            text = f"The covers of {listed(cover.title for cover in scene.covers)}."
    return render(text, {})


def _player(row: Row) -> Text:
    return f"{row.name}{f' on {row.square}' if row.piece else ''}: {row.score}."


def _finisher(finisher: Finisher) -> Text:
    text = f"{ordinal(finisher.place)}: {finisher.name}"
    if finisher.rating:
        before, after = finisher.rating
        text += f", rated {after} ({after - before:+})"
    return f"{text}."
