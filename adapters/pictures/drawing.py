"""Any scene, as a PNG file."""

from adapters.pictures.canvas import Canvas
from adapters.pictures.cards import draw_card
from adapters.pictures.charts import draw_chart
from adapters.pictures.hands import draw_hand
from adapters.pictures.podium import draw_podium
from adapters.pictures.shelf import draw_shelf
from adapters.pictures.tables import draw_table
from adapters.pictures.track import draw_track
from games.api.scene import Cards, Chart, Face, Layout, Podium, Scene, Shelf, reworded
from games.api.text import render


def png(scene: Scene) -> bytes:
    return _drawn(reworded(scene, lambda text: render(text, {}))).png()


def _drawn(scene: Scene) -> Canvas:
    match scene:
        case Layout():
            return draw_track(scene) if scene.track else draw_table(scene)
        case Cards():
            return draw_hand(scene)
        case Face():
            return draw_card(scene)
        case Chart():
            return draw_chart(scene)
        case Podium():
            return draw_podium(scene)
        case Shelf():
            return draw_shelf(scene)
