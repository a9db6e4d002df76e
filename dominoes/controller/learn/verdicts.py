"""Word the clues before an answer, and the verdict after it."""

from collections.abc import Iterator

from PySide6.QtCore import QObject

from dominoes.controller.wording import listed, percent, translated
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.reasons import Reason
from dominoes.model.learn.exercise import LEARNER
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.public import PublicRound
from dominoes.viewdata.snapshot import Snapshot

_WHOLE_PER_CENTS_FROM = 0.02


class Verdicts(QObject):
    def clues(self, public: PublicRound, snapshot: Snapshot) -> Iterator[str]:
        """What someone who had sat through the round would remember."""
        for seat in public.rules.others(LEARNER):
            name, told = snapshot.seats[seat].name, []
            moves = (turn.move for turn in public.turns if turn.seat == seat)
            tiles = ", ".join(str(move.tile) for move in moves if isinstance(move, Play))
            if tiles and seat == public.rules.partner_of(LEARNER):
                told.append(self.tr("Your partner, {name}, has played {tiles}."))
            elif tiles and public.rules.partner_of(LEARNER):
                told.append(self.tr("{name} has played {tiles}."))
            if lacking := public.lacking(seat):
                told.append(self.tr("{name} was stuck at {numbers}."))
            yield " ".join(told).format(name=name, tiles=tiles, numbers=listed(lacking))

    def on(self, decision: Decision, answer: Move, reason: Reason | None) -> Iterator[str]:
        """The headline, then the paragraphs."""
        public, best = decision.view.public, decision.best
        right = decision.is_right(answer)
        better, worse = (answer, decision.played) if right else (best, answer)
        if not right:
            headline = self.tr("Not quite: {best} is better.")
        elif decision.loss_of(answer):
            headline = self.tr("Right: {move} is about as good as the best move, {best}.")
        else:
            headline = self.tr("Right: {move} is best.")
        names = {move: translated(move_name(public, move)) for move in (best, better, worse)}
        yield headline.format(move=names[better], best=names[best])
        if reason:
            yield translated(reason.phrase)
            yield translated(reason.working) if reason.working else ""
        else:
            yield self.tr("No simple rule decides here: it did best when the coach tried them all.")
        high, low = (decision.rating(move).chance for move in (better, worse))
        decimals = int(high - low < _WHOLE_PER_CENTS_FROM)
        text = self.tr(
            "Your chance of winning the match: {high} after {better}, {low} after {worse}."
        )
        yield text.format(
            high=percent(high, decimals),
            low=percent(low, decimals),
            better=names[better],
            worse=names[worse],
        )
