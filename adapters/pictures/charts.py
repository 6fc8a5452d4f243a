"""A number as it has changed."""

from adapters.palette import FAINT, TONES, WHITE
from adapters.pictures.canvas import WIDTH, Canvas, dimmed
from adapters.pictures.lettering import CELL, LINE, width
from games.api.scene import Chart

_HEIGHT = 150


def draw(canvas: Canvas, chart: Chart) -> None:
    values = chart.values
    low, high, last = min(values), max(values), str(values[-1])
    left = max(width(str(low)), width(str(high))) + CELL
    right = WIDTH - 2 * width(last) - CELL

    def height(value: int) -> int:
        return LINE + round(_HEIGHT * (high - value) / max(1, high - low))

    step = (right - left) / max(1, len(values) - 1)
    points = [(round(left + n * step), height(value)) for n, value in enumerate(values)]
    floor, colour = LINE + _HEIGHT, TONES["good"]
    canvas.pen.polygon([(left, floor), *points, (points[-1][0], floor)], dimmed(colour))
    for value in (low, high):
        canvas.pen.point([(x, height(value)) for x in range(left, right, 3)], FAINT)
        canvas.text(0, height(value) - LINE // 2, str(value), FAINT)
    canvas.pen.line(points, colour, 2)
    for x, y in points:
        canvas.box(x - 2, y - 2, 5, 5, WHITE)
    canvas.text(right + CELL, points[-1][1] - LINE, last, WHITE, zoom=2)
    canvas.y = floor + LINE
    canvas.text(left, canvas.y - 4, "game by game »", FAINT)
    canvas.y += LINE - 4
