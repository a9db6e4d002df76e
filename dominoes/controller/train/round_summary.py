"""The card that ends a round of Mexican Train: the standings, with a row for each player."""

from collections.abc import Iterator

from dominoes.controller.table.round_summary import RoundSummary, Row
from dominoes.controller.words.names import Names
from dominoes.model.play.match_view import MatchView
from dominoes.model.play.points import Outcome, Scores
from dominoes.model.play.tiles import Tile
from dominoes.model.play.train_round import TieBreak, as_train

_DOUBLE_BLANK = Tile(0, 0)


class TrainSummary(RoundSummary):
    def rows(self, view: MatchView, outcome: Outcome, names: Names) -> Iterator[Row]:
        def row(label: str, figures: Scores) -> Row:
            return label, *(str(figures[side]) for side in names.sides)

        last, one = len(view.earlier), self.tr("Round {number}")
        if last:  # The notes have each of the earlier rounds.
            earlier = self.tr("Rounds 1–{last}") if last > 1 else one
            yield row(earlier.format(last=last, number=last), view.public.scores_before)
        yield row(one.format(number=last + 1), view.sheet[-1][0])
        yield row(self.tr("Total"), view.scores)

    def standing(self, view: MatchView, names: Names) -> tuple[int, ...]:
        order = sorted(view.rules.sides, key=lambda side: (view.scores[side], side != view.winner))
        return tuple(map(names.sides.index, order))

    def headline(self, view: MatchView, outcome: Outcome, names: Names) -> str:
        if view.winner is None:
            return self.ending(outcome, names)
        return super().headline(view, outcome, names)

    def detail(self, view: MatchView, outcome: Outcome, names: Names) -> str:
        told = [self.tr("The lowest total wins.")]
        if view.winner is None:
            left = view.public.target - view.public.number
            told.append(self.tr("%n round(s) to go.", "", left))
        else:
            told = [f"{self.ending(outcome, names)}.", self._tie_break(view) or told[0]]
        cost = view.rules.cost_of(_DOUBLE_BLANK)
        if cost and view.revealed and any(_DOUBLE_BLANK in hand for hand in view.revealed.hands):
            told.append(self.tr("The double blank costs {points}.").format(points=cost))
        return " ".join(told)

    def _tie_break(self, view: MatchView) -> str:
        """Names the step that decided between equal totals. Empty if the totals differ."""
        latest_first = (points for points, _ in reversed(view.sheet))
        step = as_train(view.public).tie_break(view.scores, latest_first)
        if step is None:
            return ""
        if step is TieBreak.FEWER_TILES:
            return self.tr("Between equal scores, fewer tiles left decides.")
        if step is TieBreak.LOWER_SEAT:
            return self.tr(
                "With equal scores and as many tiles left, the order of play in round 1 decides."
            )
        text = self.tr("Between equal totals, the lower score in round {number} decides.")
        return text.format(number=step)
