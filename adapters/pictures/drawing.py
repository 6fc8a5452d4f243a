"""Any scene, as a PNG file."""

from adapters.pictures import cards, charts, tables
from adapters.pictures.canvas import Canvas
from games.api.scene import Cards, Chart, Face, Layout, Scene, reworded
from games.api.text import render


def png(scene: Scene) -> bytes:
    canvas, scene = Canvas(), reworded(scene, lambda text: render(text, {}))
    match scene:
        case Layout():
            tables.draw(canvas, scene)
        case Cards():
            cards.draw_hand(canvas, scene)
        case Face():
            cards.draw_card(canvas, scene)
        case Chart():
            charts.draw(canvas, scene)
    return canvas.png("flamewar" if isinstance(scene, Face) else scene.title)
