"""A number as it has changed."""

from PIL import ImageDraw

from adapters.palette import FAINT, TONES, WHITE
from adapters.pictures.canvas import GAP, PANEL, RAISED, WIDTH, Box, Canvas, mixed
from adapters.pictures.lettering import SMALL, elided
from games.api.scene import Chart

_PANEL = Box(GAP, GAP, WIDTH - 2 * GAP, 344)
_PLOT = Box(92, 104, 590, 196)


def draw_chart(chart: Chart) -> Canvas:
    canvas, values = Canvas.blank(_PANEL.bottom + GAP), chart.values
    low, high, change = min(values), max(values), values[-1] - values[0]
    colour = TONES["good" if change >= 0 else "bad"]
    canvas.box(_PANEL, PANEL, 16)
    right = _PANEL.right - 20
    right -= canvas.text(right, 54, f"{change:+}", 32, colour, "right") + 12
    right -= canvas.text(right, 48, str(values[-1]), 52, WHITE, "right") + 16
    canvas.text(28, 50, elided(chart.title, 32, right - 28), 32, WHITE)

    def height(value: int) -> int:
        return _PLOT.y + round(_PLOT.down * (high - value) / max(1, high - low))

    step = _PLOT.across / max(1, len(values) - 1)
    points = [(round(_PLOT.x + n * step), height(value)) for n, value in enumerate(values)]
    area = [(_PLOT.x, _PLOT.bottom), *points, (points[-1][0], _PLOT.bottom)]
    ImageDraw.Draw(canvas.image).polygon(area, mixed(colour, 0.2, PANEL))
    for value in {low, (low + high) // 2 if high - low > 8 else low, high}:
        canvas.box(Box(_PLOT.x, height(value) - 1, _PLOT.across, 2), RAISED)
        canvas.text(_PLOT.x - 14, height(value), str(value), SMALL, FAINT, "right")
    canvas.line(points, colour, 5)
    for x, y in points:
        canvas.disc(x, y, 6, colour)
    canvas.disc(*points[-1], 10, WHITE)
    canvas.text(_PLOT.centre[0], _PANEL.bottom - 24, "game by game »", SMALL, FAINT, "centre")
    return canvas
