"""Word a finished round: who won, why, and what was scored for it."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QCoreApplication, QObject

from dominoes.controller.words.names import Names
from dominoes.controller.words.scoring import BONUSES, BROKEN
from dominoes.controller.words.wording import joined, listed, translated
from dominoes.model.play.match_view import MatchView, SeatedView
from dominoes.model.play.moves import Play
from dominoes.model.play.points import Ending, Outcome, Points, ScoredFor, Scores, plus
from dominoes.model.rules import Award, Block
from dominoes.viewdata.snapshot import Buttons, Offer, SummaryCard

Row = tuple[str, ...]  # A label, and a figure for each side.


class RoundSummary(QObject):
    def summary(self, seated: SeatedView, names: Names) -> SummaryCard | None:
        view, outcome = seated.match, seated.match.outcome
        if outcome is None:
            return None
        rows = tuple(self.rows(view, outcome, names))
        dots_left = tuple(  # Not by tr(), which finds no plural for a subclass.
            QCoreApplication.translate("RoundSummary", "%n dot(s) left", "", outcome.dots[seat])
            for seat in names.seats
        )
        headline, detail = self.headline(view, outcome, names), self.detail(view, outcome, names)
        if seated.is_finished and seated.helped:
            detail += " " + self.tr("Played with help.")
        detail = " ".join(filter(None, [detail, *self._standing_in(seated, names)]))
        spoken = " ".join([f"{headline}.", detail, *(self._spoken(row, names) for row in rows)])
        offers, standing = self._offers(seated), self.standing(view, names)
        return SummaryCard(headline, detail, rows, offers, spoken, dots_left, standing)

    def _standing_in(self, seated: SeatedView, names: Names) -> Iterator[str]:
        absent = sorted(seated.match.taken_over)
        if any(map(names.is_you, absent)):
            yield self.tr("The computer finished for you.")
        if others := joined(names.of(seat) for seat in absent if not names.is_you(seat)):
            yield self.tr("The computer finished for {names}.").format(names=others)
        if absent and seated.is_finished and len(seated.people) == 2:
            yield self.tr("It is left out of your tally.")

    def standing(self, view: MatchView, names: Names) -> tuple[int, ...]:
        """The viewer's numbers for the sides, leader first. Empty gives each side a column."""
        return ()

    def rows(self, view: MatchView, outcome: Outcome, names: Names) -> Iterator[Row]:
        def row(label: str, figures: Scores, form: str = "{}") -> Row:
            return label, *(form.format(figures[side]) for side in names.sides)

        def points_row(label: str, scored: list[Points]) -> Row:
            sums, sides = plus((0,) * len(names.sides), scored), {each.side for each in scored}
            return label, *(f"+{sums[side]}" if side in sides else "" for side in names.sides)

        if any(view.public.scores_before):
            yield row(self.tr("Before this round"), view.public.scores_before)
        in_play = [scored for turn in view.public.turns for scored in turn.scored if scored.points]
        for reason in dict.fromkeys(each.reason for each in in_play):
            label = translated(BONUSES[reason]) if reason in BONUSES else self.tr("Made in play")
            yield points_row(label, [each for each in in_play if each.reason is reason])
        # Dots are in brackets, since they are not points.
        by_hand = outcome.ending is Ending.BLOCKED and view.rules.block is not Block.SIDE
        if by_hand:
            lightest = view.rules.block is Block.HAND
            label = self.tr("Lightest hand") if lightest else self.tr("Hands compared")
            yield row(label, _count_at_block(view, outcome)[1], "({})")
        totals_are_idle = by_hand and (view.rules.award is Award.ONE or outcome.winner is None)
        if outcome.ending is not Ending.TARGET_REACHED and not totals_are_idle:
            yield row(self.tr("Dots left"), outcome.totals, "({})")
        for scored in outcome.scored:
            bonus = BONUSES.get(scored.reason)
            yield points_row(translated(bonus) if bonus else self.tr("Round won"), [scored])
        if outcome.broken:
            yield row(translated(BROKEN), view.scores)
        else:
            total = self.tr("Score") if view.winner is None else self.tr("Final score")
            yield row(total, view.scores)

    def headline(self, view: MatchView, outcome: Outcome, names: Names) -> str:
        pairs, finished = view.rules.teams, view.winner is not None
        if not finished and outcome.ending is not Ending.BLOCKED:
            return self.ending(outcome, names)
        if (side := view.winner if finished else outcome.winner) is None:
            return self.tr("Blocked: a tie")
        if names.is_yours(side) and pairs:
            won, blocked = self.tr("Your pair wins the match"), self.tr("Blocked: your pair wins")
        elif names.is_yours(side):
            won, blocked = self.tr("You win the match"), self.tr("Blocked: you win")
        elif pairs:
            won, blocked = self.tr("{pair} win the match"), self.tr("Blocked: {pair} win")
        else:
            won, blocked = self.tr("{name} wins the match"), self.tr("Blocked: {name} wins")
        text = won if finished else blocked
        if (
            finished
            and view.rules.award is Award.ONE
            and view.scores[side] == sum(view.scores) == 6
        ):
            text = self.tr("Six-love!") + " " + text
        return text.format(name=names.of_side(side), pair=names.of_side(side))

    def ending(self, outcome: Outcome, names: Names) -> str:
        if outcome.seat is None:
            return self.tr("Nobody can play")
        if names.is_you(outcome.seat):
            return self.tr("You went out")
        return self.tr("{name} went out").format(name=names.of(outcome.seat))

    def detail(self, view: MatchView, outcome: Outcome, names: Names) -> str:
        if outcome.ending is Ending.TARGET_REACHED:
            text = self.tr("The last move scored {points}, enough to reach {target}.")
            return text.format(points=view.turns[-1].points, target=view.public.target)
        told = []
        if outcome.ending is Ending.BLOCKED:
            told += [self._blocking(view, names), self._block_rule(view, outcome, names)]
        if outcome.broken:
            told.append(
                self.tr("Every side has won a round, so the game is broken: all go back to 0.")
            )
        elif outcome.scored:
            told.append(self._award(view, outcome, names))
        return " ".join(told)

    def _blocking(self, view: MatchView, names: Names) -> str:
        if not view.was_closed:
            return self.tr("Nobody can play.")
        closer = _last_to_play(view)
        if names.is_you(closer):
            text = self.tr("You closed it: every {numbers} is on the table.")
        else:
            text = self.tr("{name} closed it: every {numbers} is on the table.")
        numbers = listed(set(view.public.table.open_ends.values()))
        return text.format(name=names.of(closer), numbers=numbers)

    def _block_rule(self, view: MatchView, outcome: Outcome, names: Names) -> str:
        """The rule that decided a block, with the dots that it compared, the fewest first."""
        compared, counts = _count_at_block(view, outcome)
        first, *others = sorted(names.sides, key=counts.__getitem__)
        if outcome.winner is None:
            text = self.tr("The fewest dots are shared, at {dots}, so nobody scores.")
            if view.rules.block is Block.HAND:
                text = self.tr("The lightest hands tie at {dots}, so nobody scores.")
            return text.format(dots=counts[first])
        if view.rules.block is Block.SIDE:
            rest = joined(str(counts[side]) for side in others)
            text = self.tr("The fewest dots win: {dots} against {others}.")
            return text.format(dots=counts[first], others=rest)
        one, other = (self._hand(compared[s][0], counts[s], names) for s in (first, *others))
        if view.rules.block is Block.HAND:
            text = self.tr("The lightest single hand wins: {one} against {other}.")
        elif counts[0] != counts[1]:
            text = self.tr("The blocker and the next seat compare hands: {one} against {other}.")
        else:
            text = self.tr("The blocker and the next seat tie at {dots}, so the opener wins.")
        return text.format(one=one, other=other, dots=counts[first])

    def _hand(self, seat: int, dots: int, names: Names) -> str:
        if names.is_you(seat):
            return self.tr("your %n", "a count", dots)
        return self.tr("{name}’s {dots}", "a count").format(name=names.of(seat), dots=dots)

    def _award(self, view: MatchView, outcome: Outcome, names: Names) -> str:
        award = outcome.scored[0]
        if names.is_yours(award.side):
            alone, paired = self.tr("You score {what}."), self.tr("Your pair scores {what}.")
        else:
            alone, paired = self.tr("{name} scores {what}."), self.tr("{pair} score {what}.")
        what = self._scored(view, outcome, names)
        if award.unrounded is not None and award.unrounded > 0:
            down = self.tr("{what}, rounded down to {points}")
            up = self.tr("{what}, rounded up to {points}")
            text = down if award.points < award.unrounded else up
            what = text.format(what=what, points=award.points)
        name = names.of_side(award.side)
        return (paired if view.rules.teams else alone).format(name=name, pair=name, what=what)

    def _scored(self, view: MatchView, outcome: Outcome, names: Names) -> str:
        """The words that follow "Jack scores"."""
        side, points, reason, unrounded = outcome.scored[0]
        n, own = points if unrounded is None else unrounded, outcome.totals[side]
        losers = [seat for seat in names.seats if view.rules.side_of(seat) != side]
        if reason is ScoredFor.ROUND_WON:
            return self.tr("one point", "what the winner scores")
        if reason is ScoredFor.ALL_DOTS:
            return self.tr("the %n dot(s) in all the hands", "what the winner scores", n)
        if n < 0:
            return self.tr("nothing, since the other hands are lighter", "what the winner scores")
        if reason is ScoredFor.DIFFERENCE and own:
            text = self.tr("the difference, {other} less {own}", "what the winner scores")
            return text.format(other=n + own, own=own)
        if view.rules.teams and any(map(names.is_you, losers)):
            return self.tr("your pair’s %n dot(s)", "what the winner scores", n)
        if losers[1:]:
            return self.tr("the others’ %n dot(s)", "what the winner scores", n)
        if names.is_you(losers[0]):
            return self.tr("your %n dot(s)", "what the winner scores", n)
        text = self.tr("{name}’s %n dot(s)", "what the winner scores", n)
        return text.format(name=names.of(losers[0]))

    def _spoken(self, row: Row, names: Names) -> str:
        label, *figures = row
        parts = (
            f"{names.of_side(side)} {figure.strip('()')}"
            for side, figure in zip(names.sides, figures, strict=True)
            if figure
        )
        return f"{label}: {', '.join(parts)}."

    def _offers(self, seated: SeatedView) -> Buttons:
        if not seated.is_finished:
            return ((Offer.NEXT_ROUND, self.tr("Next round")),)
        review = Offer.REVIEW, self.tr("Review", "a button")
        if seated.daily:
            copy = Offer.COPY_RESULT, self.tr("Copy result")
            return (Offer.NEW_MATCH, self.tr("New match")), review, copy
        return (Offer.PLAY_AGAIN, self.tr("Play again")), review


def _last_to_play(view: MatchView) -> int:
    return next(turn.seat for turn in reversed(view.turns) if isinstance(turn.move, Play))


def _count_at_block(view: MatchView, outcome: Outcome) -> tuple[list[Sequence[int]], Scores]:
    """By side, the seats whose hands decided a block, and their dots."""
    compared = view.rules.compared_at_block(outcome.dots, _last_to_play(view))
    return compared, tuple(sum(outcome.dots[seat] for seat in seats) for seats in compared)
