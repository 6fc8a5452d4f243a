"""Any scene, as a PNG file."""

from adapters.pictures import cards, charts, tables
from adapters.pictures.canvas import Canvas
from games.api.scene import Cards, Chart, Face, Layout, Podium, Scene, Shelf, reworded
from games.api.text import ordinal, render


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
        case Podium():
            for finisher in scene.finishers:
                canvas.text(0, canvas.y, f"{ordinal(finisher.place)} {finisher.name}", zoom=2)
                canvas.y += 36
        case Shelf():
            for cover in scene.covers:
                canvas.text(0, canvas.y, cover.title)
                canvas.y += 20
    return canvas.png("flamewar" if isinstance(scene, Face | Shelf) else scene.title)
