"""Put a round's latest events, and what to do next, into words."""

from collections.abc import Iterator
from itertools import groupby

from PySide6.QtCore import QObject

from dominoes.controller.wording import listed
from dominoes.model.play.moves import JACK, YOU, Action, Play
from dominoes.model.play.public import Turn
from dominoes.model.play.round import Round


class Narrator(QObject):
    def news(self, state: Round) -> str:
        """The latest turn. Your forced opening stays in the news while Jack answers it."""
        runs = [list(run) for _, run in groupby(state.public.turns, key=lambda turn: turn.seat)]
        if not runs:
            return ""
        forced = state.public.forced_opening
        if forced and len(runs) == 1:
            return self._forced_opening(runs[0][0])
        if runs[-1][0].seat == YOU:
            return self._your_turn(runs[-1][-1], state)
        before = self._forced_opening(runs[0][0]) if forced and len(runs) == 2 else ""
        return f"{before} {self._jacks_turn(runs[-1])}".strip()

    def prompt(self, state: Round) -> str:
        public, legal = state.public, state.legal_moves
        if state.to_move is None:
            return ""
        if not public.turns and public.forced_opening:
            return self.tr("The highest double opens.")
        if state.to_move == JACK:
            return "" if public.turns else self.tr("Jack won the last round, so he opens.")
        if not public.turns:
            return self.tr("You won the last round: open with any tile.")
        if legal == (Action.PASS,):
            return self.tr("Nothing fits and you cannot draw: pass.")
        if legal == (Action.DRAW,):
            return self.tr("Nothing fits: draw from the boneyard.")
        if Action.DRAW in legal:
            return self.tr("Play a raised tile, or draw from the boneyard.")
        return self.tr("Play a raised tile.")

    def log(self, state: Round) -> Iterator[tuple[int, str, int]]:
        """Each move's seat, words and points."""
        boneyard = iter(state.deal.boneyard)
        for seat, move, facing, points, _ in state.public.turns:
            words = str(move)
            if move is Action.PASS:
                words = self.tr("passed at {numbers}").format(numbers=listed(facing))
            elif move is Action.DRAW:
                text = self.tr("drew {tile}") if seat == YOU else self.tr("drew at {numbers}")
                words = text.format(tile=next(boneyard), numbers=listed(facing))
            yield seat, words, points

    def jack_lacks(self, numbers: frozenset[int]) -> str:
        if not numbers:
            return self.tr("Jack may hold any number.")
        return self.tr("Jack has shown that he lacks {numbers}.").format(numbers=listed(numbers))

    def _forced_opening(self, turn: Turn) -> str:
        assert isinstance(turn.move, Play)
        tile = turn.move.tile
        if turn.seat == YOU and tile.is_double:
            text = self.tr("You open with {tile}, the highest double.")
        elif turn.seat == YOU:
            text = self.tr("No doubles were dealt: you open with the heaviest tile, {tile}.")
        elif tile.is_double:
            text = self.tr("Jack opens with {tile}, the highest double.")
        else:
            text = self.tr("No doubles were dealt: Jack opens with the heaviest tile, {tile}.")
        return text.format(tile=tile) + self._points(turn)

    def _your_turn(self, turn: Turn, state: Round) -> str:
        if turn.move is Action.DRAW:
            return self.tr("You drew {tile}.").format(tile=state.hands[YOU][-1])
        if turn.move is Action.PASS:
            return self.tr("You passed.")
        return self.tr("You played {tile}.").format(tile=turn.move.tile) + self._points(turn)

    def _jacks_turn(self, run: list[Turn]) -> str:
        last = run[-1]
        draws = sum(turn.move is Action.DRAW for turn in run)
        if last.move is Action.DRAW:
            text = self.tr("Jack drew %n tile(s) at {numbers}.", "", draws)
        elif last.move is Action.PASS and draws:
            text = self.tr("Jack drew %n tile(s) at {numbers}, then passed.", "", draws)
        elif last.move is Action.PASS:
            text = self.tr("Jack passed at {numbers}.")
        elif draws:
            text = self.tr("Jack drew %n tile(s) at {numbers}, then played {tile}.", "", draws)
        else:
            text = self.tr("Jack played {tile}.")
        tile = last.move.tile if isinstance(last.move, Play) else None
        return text.format(numbers=listed(last.facing), tile=tile) + self._points(last)

    def _points(self, turn: Turn) -> str:
        if not turn.points:
            return ""
        if turn.seat == YOU:
            return " " + self.tr("You score %n point(s).", "", turn.points)
        return " " + self.tr("He scores %n point(s).", "", turn.points)
