"""What stands for a seat in every picture: one colour, one shape and one letter."""

from adapters.palette import SCREEN, has_diamond, seat_colour
from adapters.pictures.canvas import Canvas, mixed
from games.api.scene import seat_letter


def draw_token(
    canvas: Canvas, x: int, y: int, seat: int, radius: int, *, faded: bool = False
) -> None:
    draw_shape(canvas, x, y, seat, radius + 2, SCREEN)
    draw_shape(canvas, x, y, seat, radius, mixed(seat_colour(seat), 0.45 if faded else 1))
    canvas.text(x, y, seat_letter(seat), radius * 3 // 2, SCREEN, "centre")


def draw_shape(canvas: Canvas, x: int, y: int, seat: int, radius: int, colour: str) -> None:
    if has_diamond(seat):
        canvas.diamond(x, y, radius * 6 // 5, colour)  # so that it looks as large as a circle
    else:
        canvas.disc(x, y, radius, colour)
