"""The table, the board and the options, drawn with `rich`."""

from collections.abc import Iterable, Iterator

from rich import box, markup
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table as Grid
from rich.text import Text as Styled

from adapters.palette import FAINT, INK, SCREEN, TONES, seat_colour
from adapters.terminal.screen import Screen
from bot.delivery.prompts import Prompt, detail
from games.api.scene import Face, Layout, Row, Scene, Tag
from games.api.text import Mark, Text, render, spans

_WIDEST = 100
_SQUARES_ACROSS, _SQUARE = 12, 5
_BAR = 10
_STYLES = {Mark.STRONG: "bold", Mark.TYPED: "bold cyan"}


class ColourScreen(Screen):
    def __init__(self) -> None:
        self._console = Console(highlight=False, emoji=False)

    def say(self, *lines: Text) -> None:
        for line in filter(None, lines):
            self._print(_styled(line))

    def draw(self, scene: Scene | None) -> bool:
        match scene:
            case Layout():
                self._window(scene.title, [_styled(scene.heading), *_track(scene), _players(scene)])
            case Face():
                facts = Styled(scene.facts, TONES[scene.emblem.tone])
                flavour = _styled(scene.flavour, f"italic {FAINT}")
                self._window(scene.title, filter(None, [facts, _styled(scene.rules), flavour]))
            case _:
                return False
        return True

    def ask(self, prompt: Prompt) -> None:
        named, grid = prompt.table.named, Grid.grid(padding=(0, 1))
        self.say(*map(named, [*prompt.notes, prompt.whole_question]))
        for number, (_, step, _) in enumerate(prompt.choices, 1):
            label = _styled(named(step.label), "bold")
            grid.add_row(Styled(f"{number:>3})", "bold cyan"), label, _styled(named(detail(step))))
        if prompt.held:
            grid.add_row("", Styled(prompt.held_heading, "italic"))
        for card in prompt.held:
            grid.add_row("", *(_styled(named(text), "dim") for text in (card.label, detail(card))))
        self._print(grid)
        self.say(*map(named, prompt.advice()))

    def _window(self, title: Text, parts: Iterable[RenderableType]) -> None:
        """It brings its own dark screen, on which its colours read in any theme."""
        heading = f"[bold]{markup.escape(render(title, {}))}"
        self._print(Panel(Group(*parts), box.DOUBLE, title=heading, style=f"{INK} on {SCREEN}"))

    def _print(self, what: RenderableType) -> None:
        self._console.print(what, width=min(self._console.width, _WIDEST))


def _styled(text: Text, style: str = "") -> Styled:
    parts = ((words, _STYLES.get(mark, "") if mark else "") for mark, words in spans(text))
    return Styled.assemble(*parts, style=style)


def _tags(tags: Iterable[Tag]) -> Styled:
    return Styled(" · ", FAINT).join(_styled(tag.text, TONES[tag.tone]) for tag in tags)


def _piece(row: Row) -> Styled:
    return Styled(row.piece, f"bold {SCREEN} on {seat_colour(row.seat)}")


def _players(layout: Layout) -> Grid:
    grid = Grid.grid(padding=(0, 1))
    for _ in range(4):
        grid.add_column(no_wrap=True)
    for row in layout.rows:
        colour = FAINT if row.out else seat_colour(row.seat)
        progress = _piece(row)
        if row.share is not None:
            filled = round(row.share * _BAR)
            progress = Styled("█" * filled + "░" * (_BAR - filled), colour)
        name = _styled(row.name, f"bold {colour}")
        score = _styled(row.standing) + Styled(" ·" if row.facts else "", FAINT)
        grid.add_row(">" if row.active else "", name, progress, score, _tags(row.facts))
    return grid


def _track(layout: Layout) -> Iterator[RenderableType]:
    grid, first = Grid.grid(padding=(0, 1)), 0
    for lane in layout.track:
        for start in range(0, len(lane.squares), _SQUARES_ACROSS):
            signs = enumerate(lane.squares[start : start + _SQUARES_ACROSS], first + start)
            squares = Styled().join(_square(layout, number, sign) for number, sign in signs)
            grid.add_row("" if start else lane.name, Styled(f"{first + start:>2}", FAINT), squares)
        first += len(lane.squares)
    if layout.track:
        yield from (grid, _tags(layout.key), "")


def _square(layout: Layout, number: int, sign: Tag) -> Styled:
    pieces = [_piece(row) for row in layout.rows if row.piece and row.square == number]
    square = Styled().join(pieces) or Styled(sign.text or "·", TONES[sign.tone])
    square.truncate(_SQUARE - 1, overflow="ellipsis")
    square.align("center", _SQUARE)
    return square
