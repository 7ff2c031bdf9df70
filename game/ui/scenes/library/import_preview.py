"""Reads a dropped file or pasted text, and shows a maze in a foreign format beside what was read of it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ClassVar, TypeAlias

from pygame import FRect

from game.core.i18n import phrase, tr
from game.core.level import Level
from game.core.model.errors import MazeError, error_context
from game.core.model.tiles import Kind, Point, ahead
from game.core.modes.level_mode import LevelMode
from game.core.run.run import Run
from game.core.search.solver import Solver
from game.formats.any_file import read_content
from game.formats.grid import Grid, Question
from game.storage.files import read_file
from game.storage.levels.library import pasted_level
from game.ui.board.board import Board
from game.ui.input.actions import ACCEPTING, DIRECTION_OF, ZOOM_OF, Action, Input, Pointer, Press, Wheel
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size, sentence
from game.ui.scenes.library.opened_level import OpenedLevel
from game.ui.shell import destinations as to
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.original import FilePreview
from game.ui.widgets.prompts import ARROWS, Prompt

_GAP, _CAPTION_HEIGHT, _NOTES_HEIGHT = 20, 26, 70
_RIGHT_BUTTON = 3
_SHADE_QUESTIONS = {"dark": phrase("Are the walls dark?"), "light": phrase("Are the walls light?")}


class ForeignFile:
    """A maze file in another program's format, with the grid that was first read from it."""

    def __init__(self, data: bytes, name: str, grid: Grid) -> None:
        self.data, self.name, self.grid, self.level, self.original = (
            data,
            name,
            grid,
            grid.draft(name),
            FilePreview(data),
        )


Opened: TypeAlias = ForeignFile | tuple[Level, Run | None]


def read_dropped(path: Path) -> Opened:
    data = read_file(path)
    with error_context(path.name):
        return _parse(data, path.stem)


def read_pasted(text: str) -> Opened:
    if level := pasted_level(text):
        return level, None
    with error_context(tr("the pasted text")):
        return _parse(text.encode(errors="replace"), tr("Pasted maze"))


def _parse(data: bytes, name: str) -> Opened:
    found = read_content(data)
    return ForeignFile(data, name, found) if isinstance(found, Grid) else found


class ImportPreview(Scene):
    """Asks what the file leaves undecided, then lets the player swap the walls, move the ends, edit or play."""

    pad_meanings: ClassVar = {Action.HINT: Action.VIEW, Action.RETRY: Action.PLAY}

    def __init__(self, shell: Shell, file: ForeignFile) -> None:
        super().__init__(shell, 0)
        self._file, self._moves_exit = file, False
        self._swapped: tuple[Grid, Level] | None = None  # the other choice of walls
        self._show(file.grid, file.level)
        self._ask(file.grid.questions)

    def handle(self, event: Input) -> None:
        match event:
            case Press(action, repeat=False) if self.question and action in ACCEPTING:
                self.feedback.play(Cue.MOVE)
                about_ends = [each for each in self._grid.questions if not each.walls]  # of the grid now shown
                self._ask(about_ends if self.question.walls else self._later_questions)
            case Press(action) if self._answers and (action in DIRECTION_OF or action is Action.VIEW):
                self._offer_answer(self._answer + (-1 if DIRECTION_OF.get(action) in ("L", "U") else 1))
            case Press(action) if action in DIRECTION_OF:
                self._nudge(DIRECTION_OF[action])
            case Press(action, repeat=False):
                self._press(action)
            case Wheel(steps) if steps:
                self.board.camera.zoom_by(steps, self._chosen_end)
            case Pointer("down" | "move" as kind, at, button) if button and (tile := self.board.camera.tile_under(at)):
                if kind == "down" and not self.question:
                    maze = self.level.maze
                    is_on_exit = tile in maze.exit_set or (self._moves_exit and tile != maze.start)
                    self._moves_exit = is_on_exit or button == _RIGHT_BUTTON
                self._move(tile)

    def update(self, seconds: float) -> None:
        self._job.poll()

    def prompts(self) -> list[Prompt]:
        if self.question:
            change = Prompt(ARROWS, tr("Next choice") if self._answers else tr("Move"))
            return [Prompt(Action.CONFIRM, tr("Yes")), change, Prompt(Action.BACK, tr("Back"))]
        return [
            Prompt(Action.CONFIRM, tr("Play")),
            Prompt(Action.VIEW, tr("Swap walls")),
            Prompt(Action.AUTOPILOT, tr("Other end")),
            Prompt(Action.EDIT, tr("Edit")),
            Prompt(Action.PLAY, tr("More")),
            Prompt(ARROWS, tr("Move")),
            Prompt(Action.BACK, tr("Back")),
        ]

    def draw(self, canvas: Canvas) -> None:
        page, theme, maze, board = canvas.page, canvas.theme, self.level.maze, self.board
        canvas.heading(self.level.name, tr("{width}x{height} tiles", width=maze.width, height=maze.height), page)
        box = FRect(page.left, page.top + _CAPTION_HEIGHT, page.width, page.height - _CAPTION_HEIGHT - _NOTES_HEIGHT)
        if self._file.original.can_be_shown:
            box.width = (page.width - _GAP) / 2
            canvas.label(tr("The original"), (box.left + 4, page.top + 8))
            self._file.original.draw(canvas, box)
            box.right = page.right
        canvas.label(tr("What was read"), (box.left + 4, page.top + 8))
        with board.showing(canvas, box):
            board.draw_start_state(())
            board.put(sprites.runner(board.figure_size, theme), maze.start)
            board.put(sprites.target(round(1.5 * board.figure_size), theme.text), self._chosen_end)
        if self.question:
            self._draw_question(canvas, self.question, box.bottom + 26)
        else:
            self._draw_verdict(canvas, box.bottom + 22)

    def _draw_question(self, canvas: Canvas, question: Question, y: float) -> None:
        """Draw the question about what the board now shows, and why it is asked."""
        if question.walls:
            wall = question.walls[self._answer]
            by_symbol = phrase("Is the wall {symbols} and nothing else?")
            asked = tr(_SHADE_QUESTIONS.get(wall, by_symbol), symbols=wall.replace(",", " + "))
        else:
            asked = tr("Is this the exit?") if self._moves_exit else tr("Is this the start?")
        middle, width = canvas.page.centerx, canvas.page.width
        canvas.text(asked, (middle, y), Size.TITLE, canvas.theme.text, "center", width)
        canvas.text(sentence(question.cause), (middle, y + 32), Size.SMALL, canvas.theme.dim, "center", width)

    def _draw_verdict(self, canvas: Canvas, y: float) -> None:
        """Draw whether there is a route, how to move an end, and the reader's notes."""
        page, theme = canvas.page, canvas.theme
        hint = (
            tr("Click, or press the arrows, to move the exit")
            if self._moves_exit
            else tr("Click, or press the arrows, to move the start")
        )
        taken = canvas.text(hint, (page.right, y), Size.SMALL, theme.text, "midright", page.width * 0.55)
        verdicts = {
            None: (tr("Solving…"), theme.dim),
            True: (tr("There is a way through"), theme.good),
            False: (tr("No way through: is it read right?"), theme.bad),
        }
        verdict, colour = verdicts[self.has_route]
        canvas.text(verdict, (page.left, y), Size.BODY, colour, width=page.width - taken.width - _GAP)
        notes = "  ·  ".join(sentence(note.partition("; ")[0]) for note in self.level.notes)
        canvas.paragraph(notes, FRect(page.left, y + 14, page.width, 44))

    @property
    def _chosen_end(self) -> Point:
        return self.level.maze.exits[0] if self._moves_exit else self.level.maze.start

    def _ask(self, questions: Sequence[Question]) -> None:
        """Ask the first of the questions, if there is one, and keep the rest for later."""
        self.question, self._later_questions, self._answer = next(iter(questions), None), questions[1:], 0
        self._moves_exit = bool(self.question and self.question.option == "--to")
        self._answers: list[str | Point] = [*self.question.walls, *self.question.tiles] if self.question else []
        if self._moves_exit and self.level.maze.start in self._answers:
            self._answers.remove(self.level.maze.start)
        if self.question and self.question.tiles and self._answers:
            self._answers += [self._chosen_end] * (self._chosen_end not in self._answers)
            self._offer_answer(self._answers.index(self._chosen_end))

    def _offer_answer(self, index: int) -> None:
        """Show one of the question's likely answers on the board."""
        if isinstance(answer := self._answers[index := index % len(self._answers)], str):
            self.stack.load(tr("Reading"), partial(self._read, answer), partial(self._show_answer, index))
        else:
            self._answer, self.board.camera.centre = index, answer
            self._place(answer)

    def _show_answer(self, index: int, parsed: tuple[Grid, Level]) -> None:
        self._answer = index
        self._show(*parsed)

    def _press(self, action: Action) -> None:
        if action is Action.BACK:
            self.feedback.play(Cue.BACK)
            self.stack.close(self)
        elif action in ZOOM_OF:
            self.board.camera.zoom_by(ZOOM_OF[action], self._chosen_end)
        elif self.question:
            return
        elif action in ACCEPTING:
            self.stack.go(to.Play(self.level, LevelMode()))
        elif action is Action.AUTOPILOT:
            self._moves_exit = not self._moves_exit
            self.board.camera.centre = self._chosen_end
        elif action is Action.VIEW and self._swapped:
            self._swap(self._swapped)
        elif action is Action.VIEW:
            self.stack.load(tr("Reading"), partial(self._read, self._grid.swap), self._swap)
        elif action is Action.EDIT:
            self.stack.go(to.Edit(self.level))
        elif action is Action.PLAY:
            self.stack.push(OpenedLevel(self.shell, self.level))

    def _read(self, wall: str) -> tuple[Grid, Level]:
        """Read the file again, taking this symbol or shade as wall."""
        if not wall or not isinstance(grid := read_content(self._file.data, wall), Grid):
            raise MazeError(tr("In this kind of file, the walls are not in doubt"))
        return grid, grid.draft(self._file.name)

    def _swap(self, parsed: tuple[Grid, Level]) -> None:
        """Show the other choice of walls, and keep this one to swap back to."""
        self._swapped = self._grid, self.level
        self._show(*parsed)

    def _show(self, grid: Grid, level: Level) -> None:
        self._grid, self.board = grid, Board(grid.walls, overview=True)
        self._set_level(level)

    def _set_level(self, level: Level) -> None:
        """Show a level's ends, and start solving it."""
        self.level = level
        self.has_route: bool | None = None
        self.board.set_glyphs((tile, Kind.EXIT.value) for tile in level.maze.exits)
        self._job = self.jobs.start(
            lambda: Solver(level.maze).solve().route is not None, partial(setattr, self, "has_route")
        )

    def _nudge(self, direction: str) -> None:
        """Move the chosen end to the next free tile that way, over any walls."""
        maze, tile = self.level.maze, ahead(self._chosen_end, direction)
        while maze.contains(tile) and not self._is_free(tile):
            tile = ahead(tile, direction)
        if self._move(tile):
            self.board.camera.centre = tile

    def _is_free(self, tile: Point) -> bool:
        maze = self.level.maze
        return not maze.is_wall(tile) and tile != maze.start and tile not in maze.exit_set

    def _move(self, tile: Point) -> bool:
        """Move the chosen end if the tile is free, and return whether it was."""
        if not self._is_free(tile):
            return False
        self.feedback.play(Cue.MOVE)
        self._place(tile)
        return True

    def _place(self, tile: Point) -> None:
        """Put the chosen end on a tile. A start that lands on the only exit changes places with it."""
        maze = self.level.maze
        start, goal = (maze.start, tile) if self._moves_exit else (tile, None)
        exits = tuple(each for each in maze.exits if each != start) or (maze.start,)
        self._set_level(replace(self._grid, exits=exits).draft(self._file.name, start, goal))
