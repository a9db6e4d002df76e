"""Word a finished round: who won, why, and the arithmetic of the score."""

from PySide6.QtCore import QObject

from dominoes.model.play.game import Game, Origin
from dominoes.model.play.moves import JACK, SEATS, YOU
from dominoes.model.play.public import Pair
from dominoes.model.play.round import Ending, Outcome
from dominoes.model.rules import Rounding, RuleSet
from dominoes.viewdata.snapshot import Offer, Summary


class Scorekeeper(QObject):
    def summary(self, game: Game) -> Summary | None:
        state = game.match.round
        outcome = state.outcome
        if outcome is None:
            return None
        rules, scores = game.match.rules, state.scores
        public = state.public
        rows = []
        if any(public.scores_before):
            rows.append(_row(self.tr("Before this round"), public.scores_before))
        if rules.scores_in_play:
            rows.append(_row(self.tr("Points made in play"), public.points_in_play, "+"))
        if outcome.ending is not Ending.TARGET_REACHED:
            dots = self.tr("Dots left: you {yours}, Jack {jacks}")
            rows.append((dots.format(yours=outcome.dots[YOU], jacks=outcome.dots[JACK]), "", ""))
            yours, jacks = (f"+{outcome.award}" if outcome.winner == s else "" for s in SEATS)
            rows.append((self._arithmetic(rules, outcome), yours, jacks))
        total = self.tr("Final score") if game.is_finished else self.tr("Score")
        table = (*rows, _row(total, scores))
        dots_left = tuple(self.tr("%n dot(s) left", "", dots) for dots in outcome.dots)
        headline, detail = self._headline(game, outcome), self._detail(game, outcome)
        spoken = " ".join([f"{headline}.", detail, *map(self._spoken_row, table)])
        return Summary(headline, detail, table, self._offers(game), spoken, dots_left)

    def _headline(self, game: Game, outcome: Outcome) -> str:
        if game.is_finished:
            won = game.match.winner == YOU
            return self.tr("You win the match") if won else self.tr("Jack wins the match")
        if outcome.winner is None:
            return self.tr("Blocked: a tie")
        if outcome.ending is Ending.BLOCKED:
            won = outcome.winner == YOU
            return self.tr("Blocked: you win") if won else self.tr("Blocked: Jack wins")
        return self.tr("You went out") if outcome.winner == YOU else self.tr("Jack went out")

    def _detail(self, game: Game, outcome: Outcome) -> str:
        if outcome.ending is Ending.TARGET_REACHED:
            text = self.tr("The last play reached {target}.").format(target=game.match.target)
        elif outcome.winner is None:
            text = self.tr("Nobody can play and the hands are equal, so nobody scores them.")
        elif outcome.ending is Ending.BLOCKED:
            text = self.tr("Nobody can play, so the hand with fewer dots wins the round.")
        elif outcome.winner == YOU:
            text = self.tr("You played your last tile and won the round.")
        else:
            text = self.tr("Jack played his last tile and won the round.")
        if game.is_finished and game.helped:
            text += " " + self.tr("Played with help.")
        return text

    def _arithmetic(self, rules: RuleSet, outcome: Outcome) -> str:
        winner = outcome.winner or YOU
        own, other = outcome.dots[winner], outcome.dots[1 - winner]
        if rules.rounding is Rounding.NEAREST and outcome.winner is not None:
            return self.tr("{dots}, to the nearest 5").format(dots=other)
        difference = f"{other} − {own} = {other - own}"
        if outcome.award == other - own:
            return self.tr("Difference: {difference}").format(difference=difference)
        return self.tr("{difference}, rounded down").format(difference=difference)

    def _spoken_row(self, row: tuple[str, str, str]) -> str:
        label, yours, jacks = row
        if not yours and not jacks:
            return f"{label}."
        text = self.tr("{label}: you {yours}, Jack {jacks}.")
        return text.format(label=label, yours=yours or 0, jacks=jacks or 0)

    def _offers(self, game: Game) -> tuple[tuple[Offer, str], ...]:
        if not game.is_finished:
            return (
                (Offer.NEXT_ROUND, self.tr("Next round")),
                (Offer.EXPLAIN_JACK, self.tr("Jack’s thinking")),
            )
        # The next match has the player's own rules and level, which these two may not have had.
        foreign = game.daily or game.origin is Origin.IMPORTED
        again = self.tr("New match") if foreign else self.tr("Play again")
        offers = (Offer.PLAY_AGAIN, again), (Offer.REVIEW, self.tr("Review"))
        return (*offers, (Offer.COPY_RESULT, self.tr("Copy result"))) if game.daily else offers


def _row(label: str, figures: Pair, sign: str = "") -> tuple[str, str, str]:
    return label, f"{sign}{figures[YOU]}", f"{sign}{figures[JACK]}"
