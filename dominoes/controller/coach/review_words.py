"""Word the coach's opinion of each moment, for the person whose play is reviewed."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from dominoes.controller.coach.moments import Moment, MomentKind
from dominoes.controller.coach.move_words import (
    chance_text,
    choice_names,
    cost_text,
    lesson_link,
    move_chance_text,
    named,
    paragraph,
)
from dominoes.controller.coach.review import Review
from dominoes.controller.coach.workers import CachingWorker
from dominoes.controller.words.names import Names
from dominoes.controller.words.wording import percent, translated
from dominoes.model.coach.exceptions import credit_for
from dominoes.model.coach.explain import why_best, why_better
from dominoes.model.coach.grades import Grade
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.lines import conclusion
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.report import levels_that_miss, why_found
from dominoes.model.coach.review import ReviewedStep
from dominoes.model.phrases import Phrase
from dominoes.model.play.moves import Action, Move
from dominoes.viewdata.review import MoveDetail, OptionLine

_NOTICEABLE_LUCK = 0.01
_NOTICEABLE_CHANGE = 0.03  # In a chance. Less may be the noise between two estimates.


class ReviewWords(QObject):
    """Words a move's details. Options stay put, until the answer sorts them best first."""

    def __init__(self, review: Review, names: Names, lookups: CachingWorker) -> None:
        super().__init__()
        self._review, self._names, self._lookups = review, names, lookups

    def question(
        self, headline: str, moment: Moment, decision: Decision, tries: list[Move]
    ) -> MoveDetail:
        """Word a fault as a question, without its answer."""
        self._reason(moment, decision, decision.played)  # To have it ready.
        lit = tries[-1] if tries else decision.played
        if lit == decision.played:
            ask = self.tr("Can you find a better move? Choose one, or play it on the table.")
        elif credit := credit_for(decision, lit):
            ask = paragraph(translated(credit), self.tr("Try another."))
        else:
            ask = self.tr("Not {move} either. Try another.").format(**self._facts(decision, lit))
        detail = self._detail(headline, moment, decision, (decision.played, *tries))
        return replace(detail, lead=ask, lit=lit, is_question=True)

    def answer(
        self, headline: str, moment: Moment, decision: Decision, lit: Move | None, *, found: bool
    ) -> MoveDetail:
        """Word a decision in full. `found` means that `lit` has just answered the question."""
        played, best = decision.played, decision.best
        lit = lit or (best if decision.grade.is_fault else played)
        worse = lit if decision.grade_of(lit).is_fault else played
        reason = self._reason(moment, decision, worse)
        lead = self._found(decision, lit) if found else self._better(decision, worse)
        detail = self._detail(headline, moment, decision, decision.moves)
        best_first = [option.move for option in decision.options]
        detail = replace(
            detail,
            options=tuple(sorted(detail.options, key=lambda line: best_first.index(line.move))),
            lead=lead,
            lit=lit,
            can_replay=decision.grade.is_fault,
        )
        if reason is None:
            return detail
        said = self._worded(reason.phrase)
        if lit not in (best, worse):  # The table shows a move that the reason is not about.
            text = self.tr("The case for {best_move}: {reason}")
            said = text.format(**self._facts(decision, lit), reason=said)
        shown = conclusion(decision.view, reason)
        return replace(
            detail,
            reason=said,
            lesson=lesson_link(reason.topic),
            tiles=reason.tiles,
            counts_unseen=reason.counts_unseen,
            line=reason.line,
            conclusion=self._worded(shown) if shown else "",
        )

    def remark(self, moment: Moment, *, face_up: bool) -> str:
        """Word a moment at which the player had no choice."""
        return paragraph(self._no_choice(moment), self._chance(moment, face_up), self._luck(moment))

    def about_lit(self, decision: Decision, detail: MoveDetail) -> str:
        """The line on the table that says which move is lit."""
        if detail.is_question:
            return self.tr("Play a better move.")
        lit = detail.lit or decision.played
        if lit == decision.played:
            text = self.tr("Shown: your move ({grade})")
        else:
            text = self.tr("Shown: {move} ({grade})")
        return text.format(**self._facts(decision, lit))

    def _worded(self, phrase: Phrase) -> str:
        return translated(phrase.naming(self._names.of))

    def _detail(
        self, headline: str, moment: Moment, decision: Decision, told: Collection[Move]
    ) -> MoveDetail:
        """The verdict and the options. Only those `told` show their grades."""
        names = self._option_names(decision)
        graded = self.tr("Each percentage is your chance of winning the match, by what you saw.")
        aside = self.tr("Not drawing is counted once a round, so here only the tiles are compared.")
        return MoveDetail(
            headline,
            paragraph(self._verdict(moment, decision), self._luck(moment)),
            decision.grade,
            options=tuple(self._option(decision, m, name, m in told) for m, name in names.items()),
            footnote=paragraph(graded, aside if decision.draw_set_aside else ""),
        )

    def _option_names(self, decision: Decision) -> dict[Move, str]:
        options = {option.move for option in decision.options}
        moves = (move for move in decision.moves if move in options)
        return choice_names(decision.view.public, moves, self._names)

    def _facts(self, decision: Decision, move: Move) -> dict[str, str]:
        public, best = decision.view.public, decision.best
        return {
            "move": named(public, move, self._names),
            "grade": translated(decision.grade_of(move).label),
            "chance": move_chance_text(decision, move),
            "best": move_chance_text(decision, best),
            "best_move": named(public, best, self._names),
        }

    def _verdict(self, moment: Moment, decision: Decision) -> str:
        step = moment.step
        facts = self._facts(decision, decision.played)
        if decision.is_exception:
            text = self.tr(
                "You followed the habits. No habit is always right, and here it cost {cost}."
            )
        elif decision.grade.is_fault and facts["best"] == facts["chance"]:
            text = self.tr("{grade}: it gave away {cost}.")
        elif decision.grade.is_fault:
            text = self.tr("{grade}: it cut your chance of winning from {best} to {chance}.")
        elif (step.round_number, step.index) in self._review.hinted:
            text = self.tr("{grade}. You had a hint here, so it does not count for your level.")
        elif self._is_best_find(decision):
            text = self.tr("Well found! It was the best move, and {level} would have missed it.")
            return text.format(level=translated(levels_that_miss(decision)[-1].label))
        elif decision.grade is Grade.BEST:
            text = self.tr("That was the best move.")
        elif decision.grade is Grade.GOOD:
            text = self.tr("A good move: {best_move} is better by less than 1%.")
        else:
            text = self.tr(
                "Too close to call: {best_move} may be better, but the coach cannot be sure. "
                "This is not counted against you."
            )
        return text.format(**facts, cost=cost_text(decision))

    def _is_best_find(self, decision: Decision) -> bool:
        result = self._review.result
        return bool(result and result.best_find and result.best_find.decision is decision)

    def _found(self, decision: Decision, move: Move) -> str:
        if decision.grade_of(move) is Grade.BEST:
            text = self.tr("Right: {move} is best.")
        elif decision.is_as_good(move):
            text = self.tr("Right: {move} is about as good. Best is {best_move}.")
        else:
            text = self.tr("Right: {move} is too close to call against {best_move}.")
        return text.format(**self._facts(decision, move))

    def _better(self, decision: Decision, worse: Move) -> str:
        if not decision.grade_of(worse).is_fault:
            return ""
        if worse == decision.played:
            text = self.tr("Better was {best_move}.")
        else:
            text = self.tr("Better than {move} is {best_move}.")
        return text.format(**self._facts(decision, worse))

    def _reason(self, moment: Moment, decision: Decision, worse: Move) -> Reason | None:
        """Why the best move beats `worse`. None if there is no reason, or until it is found."""
        if worse != decision.played:
            why = partial(why_better, decision, worse, decision.best)
            return self._lookups.get((moment.place, worse), why)
        if self._is_best_find(decision):
            return self._lookups.get(moment.place, partial(why_found, decision))
        if decision.grade.is_fault or decision.grade is Grade.BEST:
            return self._lookups.get((moment.place, worse), partial(why_best, decision))
        return None

    def _option(self, decision: Decision, move: Move, name: str, told: bool) -> OptionLine:
        if move == decision.played:
            name = self.tr("{move} – played", "one of a list of moves").format(move=name)
        if not told:
            return OptionLine(move, name, figure="?")
        facts, grade = self._facts(decision, move), decision.grade_of(move)
        if grade is Grade.UNCLEAR:
            return OptionLine(move, name, grade=grade, note=facts["grade"])
        spoken = self.tr("{grade}: {chance} to win").format(**facts)
        return OptionLine(move, name, grade=grade, figure=facts["chance"], spoken=spoken)

    def _no_choice(self, moment: Moment) -> str:
        if moment.mover != self._review.subject:
            return ""
        if moment.step.is_stood_in:
            return self.tr("The computer made this move for you, so it is not graded.")
        if moment.decider is None:
            return self.tr("You had no other move.")
        if self._review.of(moment.step) is None:
            return self.tr("Not analysed yet.")
        return self.tr("Whichever way you played, it came to the same.")

    def _luck(self, moment: Moment) -> str:
        after = self._review.of(moment.after)
        luck = after.luck.gain if after else 0
        if abs(luck) < _NOTICEABLE_LUCK:
            return ""
        if moment.kind is MomentKind.DEAL and luck > 0:
            text = self.tr("With all hands face up, the deal gained you {amount}.")
        elif moment.kind is MomentKind.DEAL:
            text = self.tr("With all hands face up, the deal cost you {amount}.")
        elif moment.step.move is not Action.DRAW:
            return ""
        elif luck > 0:
            text = self.tr(
                "You could not know it, but against the hidden hands that tile gained you {amount}."
            )
        else:
            text = self.tr(
                "You could not know it, but against the hidden hands that tile cost you {amount}."
            )
        return text.format(amount=percent(abs(luck)))

    def _chance(self, moment: Moment, face_up: bool) -> str:
        after = self._review.of(moment.after)
        if after is None or after.step.winner is not None:
            return ""
        seen, known = (chance_text(each, after.step) for each in (after.chance, after.open_chance))
        before = self._review.of(moment.step) or after
        change = after.chance - before.chance
        if abs(change) < _NOTICEABLE_CHANGE:
            text = self.tr("By what you could see, your chance of winning the match was {seen}.")
        else:
            text = self.tr("By what you could see, your chance went from {before} to {seen}.")
            text = paragraph(self._surprise(moment) if change > 0 else "", text)
        if face_up and seen != known:
            text = paragraph(text, self.tr("With every hand known it was {known}."))
        name = "" if moment.mover is None else self._names.of(moment.mover)
        return text.format(seen=seen, known=known, before=self._as_told(before), name=name)

    def _surprise(self, moment: Moment) -> str:
        """What an opponent's forced draw or pass gave away, which the last chance left open."""
        public, move = moment.step.state.public, moment.step.move
        is_opponent = moment.mover in public.rules.opponents(self._review.subject)
        was_stuck = move in (Action.DRAW, Action.PASS) and moment.decider is None
        if not (is_opponent and was_stuck) or moment.after.state.public.turns[-1].free:
            return ""
        return self.tr("{name} turned out to have no tile that fitted.")

    def _as_told(self, reviewed: ReviewedStep) -> str:
        """A position's chance, rounded as it was for the move that led there."""
        step = reviewed.step
        earlier = self._review.at(step.round_number, step.index - 1) if step.index else None
        decision = earlier.decision if earlier else None
        if decision and decision.rating(decision.played).chance == reviewed.chance:
            return move_chance_text(decision, decision.played)
        return chance_text(reviewed.chance, reviewed.step)
