"""Word the clues before an answer, what a wrong one leads to, and the verdict."""

from collections.abc import Iterator
from itertools import groupby

from PySide6.QtCore import QObject

from dominoes.controller.coach.move_words import move_chance_text, named
from dominoes.controller.words.names import Names
from dominoes.controller.words.wording import capitalised, joined, lacked, tile_name, translated
from dominoes.model.coach.reason import Reason
from dominoes.model.learn.exercise import LEARNER, Exercise
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.public import Turn
from dominoes.model.play.round import Round


class ExerciseWords(QObject):
    def clues(self, view: SeatView, names: Names) -> str:
        """Where the other seats were stuck. Where trains have markers, those show it."""
        public, text = view.public, self.tr("{name} was stuck on {lacking}.")
        return "\n".join(
            text.format(name=names.of(seat), lacking=lacked(lacking))
            for seat in public.rules.others(view.seat)
            if (lacking := public.lacking(seat)) and not public.rules.has_markers
        )

    def given_up(self, exercise: Exercise, move: Move, reason: Reason, names: Names) -> str:
        """What a wrong answer gives up, in one sentence."""
        if reason.contrast:
            return capitalised(translated(reason.contrast.naming(names.of)))
        decision = exercise.decision
        high, low = (move_chance_text(decision, each) for each in (decision.best, move))
        if high == low:
            text = self.tr("With {move} you win the match a little less often.")
        else:
            text = self.tr("With {move} your chance of winning the match is {low}, not {high}.")
        return text.format(move=named(decision.view.public, move, names), high=high, low=low)

    def replies(self, before: Round, after: Round, names: Names) -> str:
        """Tell the replies to a wrong answer, and where they would lead: the tiles go back."""
        turns = after.public.turns[len(before.public.turns) + 1 :]
        runs = (list(run) for _, run in groupby(turns, key=lambda turn: turn.seat))
        told = (words for run in runs for words in self._turn(run, names))
        return " ".join(filter(None, [*told, *self._ending(after)]))

    def verdict(
        self, exercise: Exercise, answer: Move, reason: Reason, names: Names
    ) -> Iterator[str]:
        """Judge an answer: first the headline, then the paragraphs."""
        decision = exercise.decision
        public, best = decision.view.public, decision.best
        if not decision.is_right(answer):
            headline = self.tr("Not quite: {best} is better.")
        elif decision.loss_of(answer):
            headline = self.tr("Right: {move} is about as good as the best move, {best}.")
        else:
            headline = self.tr("Right: {move} is best.")
        yield headline.format(move=named(public, answer, names), best=named(public, best, names))
        yield translated(reason.cause.naming(names.of))
        yield self.given_up(exercise, exercise.contrast(answer)[1], reason, names)

    def by_habit(self, exercise: Exercise, answer: Move, names: Names) -> tuple[str, str]:
        """Accept the habits' move where the search prefers another: a headline and a paragraph."""
        public, best = exercise.decision.view.public, exercise.decision.best
        headline = self.tr("Right: {move} follows the habits.")
        text = self.tr("Only looking far ahead finds a better move, {best}.")
        move, better = (named(public, each, names) for each in (answer, best))
        return headline.format(move=move), text.format(best=better)

    def _turn(self, run: list[Turn], names: Names) -> Iterator[str]:
        seat, drawn = run[0].seat, sum(turn.move is Action.DRAW for turn in run)
        tiles = joined(tile_name(turn.move.tile) for turn in run if isinstance(turn.move, Play))
        if seat == LEARNER:  # Only in a block.
            text = self.tr("You would draw %n tile(s) in vain.", "", drawn) if drawn else ""
        elif drawn and tiles:
            text = self.tr("{name} could draw %n tile(s) and play {tiles}.", "", drawn)
        elif drawn:
            text = self.tr("{name} would draw %n tile(s) in vain.", "", drawn)
        else:
            text = self.tr("{name} could play {tiles}.") if tiles else self.tr("{name} would pass.")
        yield text.format(name=names.of(seat), tiles=tiles)
        if points := sum(turn.points for turn in run):
            yield self.tr("That would score %n point(s).", "", points)

    def _ending(self, after: Round) -> Iterator[str]:
        outcome, rules = after.outcome, after.public.rules
        if outcome is None:
            if not after.view(LEARNER).plays:
                yield self.tr("Then nothing in your hand would fit.")
            return
        if after.public.target_reached:
            yield self.tr("That would end the match.")
        elif after.public.is_blocked:
            yield self.tr("The round would be blocked.")
        else:
            yield self.tr("That would end the round.")
        if outcome.award and not rules.lowest_wins:
            yield self.tr("You would lose it, and give away %n point(s).", "", outcome.award)
