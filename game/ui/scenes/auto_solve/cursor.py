"""Auto-solve's cursor, which inspects tiles, pans the camera and edits the maze."""

from game.core.model.maze import Maze
from game.core.model.tiles import Point
from game.core.watch.sketch import Stroke
from game.ui.input.actions import Pointer
from game.ui.scenes.auto_solve.stage import Stage, can_trace


class Cursor:
    """The tile that the mouse or the keys point at, and any drag that is under way."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze  # with every change so far, which the stage may not show yet
        self.tile: Point | None = None
        self.keyboard_mode = False  # the arrows move the cursor
        self.stroke: Stroke | None = None
        self._pointer = (0.0, 0.0)

    @staticmethod
    def can_edit(stage: Stage) -> bool:
        return can_trace(stage.solved) and not stage.view.carves

    def toggle_keyboard_mode(self) -> None:
        self.keyboard_mode, self.stroke = not self.keyboard_mode, None
        self.tile = (self.tile or self.maze.start) if self.keyboard_mode else None

    def nudge(self, stage: Stage, direction: str) -> None:
        start = self.tile or self.maze.start
        for pane in stage.panes:
            self.tile = pane.board.camera.move_cursor(start, direction)
        self._drag()

    def press(self, stage: Stage) -> None:
        """Pick up the start or the exit, put it down, or toggle one wall."""
        stroke = None if self.stroke else self._begin(stage)
        self.stroke = stroke if stroke and stroke.drags_an_end else None

    def point(self, stage: Stage, pointer: Pointer) -> None:
        (x, y), (last_x, last_y), self._pointer = pointer.at, self._pointer, pointer.at
        if pointer.kind != "move" or not (pointer.button or self.keyboard_mode):
            self.stroke = None
        if pointer.kind == "move" and pointer.button and not self.stroke:
            for pane in stage.panes:
                pane.board.camera.drag(x - last_x, y - last_y)
        elif under := [(pane, tile) for pane in stage.panes if (tile := pane.board.camera.tile_under(pointer.at))]:
            stage.focus, self.tile = under[0]
            if pointer.kind == "down" and pointer.button == 1:
                self._begin(stage)
            self._drag()
        elif not self.keyboard_mode:
            self.tile = None

    def _begin(self, stage: Stage) -> Stroke | None:
        if self.tile and self.can_edit(stage):
            self.stroke = Stroke(self.maze, self.tile)
            self._drag()
        return self.stroke

    def _drag(self) -> None:
        if self.stroke and self.tile:
            self.maze = self.stroke.to(self.maze, self.tile)
