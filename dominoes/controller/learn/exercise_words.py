"""Word the clues before an answer, what a wrong one leads to, and the verdict."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QObject

from dominoes.controller.coach.move_words import move_chance_text, named
from dominoes.controller.words.names import Names
from dominoes.controller.words.wording import joined, listed, tile_name, translated
from dominoes.model.coach.hidden import HiddenHands
from dominoes.model.coach.reason import Reason
from dominoes.model.learn.exercise import LEARNER, Exercise
from dominoes.model.play.action_words import ACTION_WORDS
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.public import PublicRound, Turn
from dominoes.model.play.round import Round


class ExerciseWords(QObject):
    def clues(self, view: SeatView, names: Names) -> str:
        """What the other seats have shown so far. Where trains have markers, those show it."""
        hidden, lines = HiddenHands(view), []
        for seat in () if view.public.rules.has_markers else hidden.others:
            led, lacking, told = hidden.led(seat), view.public.lacking(seat), []
            if led and seat == hidden.partner:
                told.append(self.tr("Your partner, {name}, has led {led}.", "put numbers out"))
            elif led and hidden.partner is not None:
                told.append(self.tr("{name} has led {led}.", "put numbers out"))
            if lacking:
                told.append(self.tr("{name} was stuck at {lacking}."))
            name = names.of(seat)
            lines.append(" ".join(told).format(name=name, led=listed(led), lacking=listed(lacking)))
        return "\n".join(filter(None, lines))

    def consequences(
        self, before: PublicRound, turns: Sequence[Turn], after: Round, names: Names
    ) -> str:
        """Tell a wrong answer, the replies to it, and where they led."""
        if turns[0].move is Action.DRAW:
            held = len(after.hands[LEARNER])
            return self.tr("A draw would leave you with %n tile(s) to get rid of.", "", held)
        own = named(before, turns[0].move, names)
        runs = (list(run) for _, run in groupby(turns, key=lambda turn: turn.seat))
        told = (words for run in runs for words in self._turn(run, own, names))
        return " ".join([*told, *self._ending(after)])

    def verdict(
        self, exercise: Exercise, answer: Move, reason: Reason | None, names: Names
    ) -> Iterator[str]:
        """Judge an answer: first the headline, then the paragraphs."""
        decision = exercise.decision
        public, best = decision.view.public, decision.best
        better, worse = exercise.contrast(answer)
        if not decision.is_right(answer):
            headline = self.tr("Not quite: {best} is better.")
        elif decision.loss_of(answer):
            headline = self.tr("Right: {move} is about as good as the best move, {best}.")
        else:
            headline = self.tr("Right: {move} is best.")
        called = {move: named(public, move, names) for move in (best, answer, worse)}
        yield headline.format(move=called[answer], best=called[best])
        for phrase in filter(None, (reason.phrase, reason.working) if reason else ()):
            yield translated(phrase.naming(names.of))
        if not (reason and reason.is_visible):
            high, low = (move_chance_text(decision, move) for move in (better, worse))
            if high == low:
                text = self.tr("{better} wins the match a little more often than {worse}.")
            else:
                text = self.tr(
                    "Your chance of winning the match: {high} after {better}, {low} after {worse}."
                )
            yield text.format(high=high, low=low, better=called[better], worse=called[worse])

    def _turn(self, run: list[Turn], own: str, names: Names) -> Iterator[str]:
        seat, drawn = run[0].seat, sum(turn.move is Action.DRAW for turn in run)
        tiles = joined(tile_name(turn.move.tile) for turn in run if isinstance(turn.move, Play))
        if seat == LEARNER and drawn:
            text = self.tr("You drew %n tile(s) in vain.", "", drawn)
        elif seat == LEARNER and isinstance(run[0].move, Action):
            text = f"{translated(ACTION_WORDS[run[0].move].by_you)}."
        elif seat == LEARNER:
            text = self.tr("You played {move}.")
        elif drawn and tiles:
            text = self.tr("{name} drew %n tile(s) and played {tiles}.", "", drawn)
        elif drawn:
            text = self.tr("{name} drew %n tile(s) in vain.", "", drawn)
        else:
            text = self.tr("{name} played {tiles}.") if tiles else self.tr("{name} passed.")
        yield text.format(name=names.of(seat), tiles=tiles, move=own)
        if points := sum(turn.points for turn in run):
            yield self.tr("That scored %n point(s).", "", points)

    def _ending(self, after: Round) -> Iterator[str]:
        outcome, rules = after.outcome, after.public.rules
        if outcome is None:
            if not after.view(LEARNER).plays:
                yield self.tr("Then nothing in your hand fitted.")
            return
        if after.public.target_reached:
            yield self.tr("That ended the match.")
        elif after.public.is_blocked:
            yield self.tr("The round was blocked.")
        else:
            yield self.tr("That ended the round.")
        if outcome.award and not rules.lowest_wins:
            if outcome.winner == rules.side_of(LEARNER):
                yield self.tr("You won it, and scored %n point(s).", "", outcome.award)
            else:
                yield self.tr("You lost it, and gave away %n point(s).", "", outcome.award)
