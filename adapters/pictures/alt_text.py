"""What a picture says to somebody who cannot see it."""

from games.api.scene import Cards, Chart, Face, Layout, Row, Scene
from games.api.text import Text, render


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
    return render(text, {})


def _player(row: Row) -> Text:
    return f"{row.name}{f' on {row.square}' if row.piece else ''}: {row.score}."
