"""The view's registry of families: each has one `Board`, which loads when it is first played."""

from dominoes.view.table.board import Board
from dominoes.viewdata.snapshot import Layout


def board_type(layout: Layout) -> type[Board]:
    match layout:
        case Layout.LINE:
            from dominoes.view.table.line_board import LineBoard

            return LineBoard
        case Layout.TRAINS:
            from dominoes.view.train.board import TrainBoard

            return TrainBoard
