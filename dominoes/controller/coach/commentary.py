"""Word the moments of a review: the line in the move list, and the detail beside the table."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QObject

from dominoes.controller.coach.analyst import Analyst
from dominoes.controller.coach.moments import Event, Moment
from dominoes.controller.coach.open_hands import OpenHands
from dominoes.controller.wording import translated
from dominoes.model.coach.grades import PLACES, Grade
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.report import loss_text, percent, signed_percent
from dominoes.model.coach.values import Detail, Option, Row
from dominoes.model.play.game import Game
from dominoes.model.play.moves import JACK, YOU, Action, Move, Play
from dominoes.model.play.round import Round


class Commentary(QObject):
    """`subject` is the seat under study. With Jack there, the player's chances go unsaid."""

    def __init__(self, game: Game, analyst: Analyst, subject: int, parent: QObject) -> None:
        super().__init__(parent)
        self.face_up = subject == JACK
        self.open_hands = OpenHands(game, self)
        self._analyst, self._subject = analyst, subject

    def decision(self, moment: Moment) -> Decision | None:
        """The moment's decision, once it is rated, if it may be shown and its options differ."""
        assessment = self._analyst.at(moment.place)
        if assessment is None or not self._may_show(moment):
            return None
        decision = assessment.decision
        return decision if decision and len(decision.options) > 1 else None

    def row(self, moment: Moment) -> Row:
        row = self._plain_row(moment)
        spoken = [self.headline(moment)]
        if decision := self.decision(moment):
            row = replace(row, grade=decision.grade, loss=loss_text(decision.loss))
            spoken.append(self.verdict(decision))
        if (after := self._analyst.at(moment.after)) and self._subject == YOU:
            row = replace(
                row,
                chance=after.chance,
                chance_text=percent(after.chance),
                open_chance=after.open_chance if self.face_up else None,
            )
            spoken.append(self._chance(moment))
        return replace(row, spoken=". ".join(part.rstrip(".") for part in spoken))

    def headline(self, moment: Moment) -> str:
        step = moment.step
        if moment.event is Event.DEAL:
            return self.tr("Round {number} is dealt").format(number=step.round_number)
        if moment.event is Event.RESULT or step.move is None:
            return self._result(step.state)
        yours, state = step.state.to_move == YOU, step.state
        if isinstance(step.move, Play):
            text = self.tr("You played {move}") if yours else self.tr("Jack played {move}")
            return text.format(move=translated(move_name(state.public, step.move)))
        if step.move is Action.PASS:
            return self.tr("You passed") if yours else self.tr("Jack passed")
        if not yours and not self.face_up:
            return self.tr("Jack drew a tile")
        text = self.tr("You drew {tile}") if yours else self.tr("Jack drew {tile}")
        return text.format(tile=state.boneyard[0])

    def verdict(self, decision: Decision) -> str:
        label = translated(decision.grade.label)
        return f"{label}, {loss_text(decision.loss)}" if decision.loss else label

    def detail(self, moment: Moment) -> Detail:
        headline, decision = self.headline(moment), self.decision(moment)
        if decision and moment.decider == JACK:
            guess = self._analyst.assessments[moment.place].jacks_guess
            return self.open_hands.jacks_choice(headline, moment.step.state, decision, guess)
        if decision:
            return self._your_choice(headline, moment, decision)
        text = _joined([self._no_choice(moment), self._luck(moment), self._chance(moment)])
        if moment.event is not Event.MOVE and self.face_up:
            return replace(
                self.open_hands.deal(moment.step.round_number), headline=headline, text=text
            )
        return Detail(headline, text)

    def puzzle(self, moment: Moment, decision: Decision) -> Detail:
        """A fault without its answer."""
        text = self.tr("{grade}: it gave away {loss}. Can you find a better move?").format(
            grade=translated(decision.grade.label), loss=percent(decision.loss)
        )
        return Detail(self.headline(moment), text, decision.grade, can_retry=True, can_reveal=True)

    def _may_show(self, moment: Moment) -> bool:
        return self.face_up if moment.decider == JACK else moment.decider == self._subject

    def _plain_row(self, moment: Moment) -> Row:
        state, move = moment.step.state, moment.step.move
        if moment.event is Event.DEAL:
            name = self.tr("Round {number}").format(number=moment.step.round_number)
            return Row("", name, "", starts_round=True)
        if move is None:
            score = self.tr("Score {yours}–{jacks}")
            return Row("", score.format(yours=state.scores[YOU], jacks=state.scores[JACK]), "")
        yours = state.to_move == YOU
        if isinstance(move, Play):
            what = translated(move_name(state.public, move))
            if points := state.public.table.with_play(move).points:
                what = f"{what}  +{points}"
        elif move is Action.PASS:
            what = self.tr("passed")
        elif yours or self.face_up:
            what = self.tr("drew {tile}").format(tile=state.boneyard[0])
        else:
            what = self.tr("drew")
        return Row(self.tr("You") if yours else self.tr("Jack"), what, "")

    def _result(self, state: Round) -> str:
        yours, jacks = state.scores
        if max(state.scores) >= state.public.target:
            text = self.tr("The match ends at {yours}–{jacks}")
        else:
            text = self.tr("The round ends at {yours}–{jacks}")
        return text.format(yours=yours, jacks=jacks)

    def _your_choice(self, headline: str, moment: Moment, decision: Decision) -> Detail:
        grade, best = decision.grade, decision.best
        reason = self._analyst.assessments[moment.place].reason
        if grade is Grade.BEST:
            text = self.tr("The best move. {reason}")
        elif grade is Grade.GOOD:
            text = self.tr("A good move: {best} is rated less than 1% higher.")
        elif grade is Grade.UNCLEAR:
            text = self.tr(
                "Too close to call: {best} is rated {loss} higher, "
                "but the search may be out by {noise} here."
            )
        else:
            text = self.tr("{grade}: it gave away {loss}.\nBetter was {best}. {reason}")
        text = text.format(
            grade=translated(grade.label),
            loss=percent(decision.loss),
            noise=percent(decision.noise_of(decision.played)),
            best=translated(move_name(decision.view.public, best)),
            reason=translated(reason.phrase) if reason else "",
        )
        moves = [option.move for option in decision.options]
        return Detail(
            headline,
            _joined([text, self._luck(moment)]),
            grade,
            columns=(self.tr("Your options"), self.tr("To win"), self.tr("Loss")),
            options=tuple(self._option(decision, move) for move in moves),
            lit=0 if grade.is_fault else moves.index(decision.played),
            footnote=self.tr(
                "By what you could see then, with good play on both sides afterwards."
            ),
            can_retry=grade.is_fault,
        )

    def _option(self, decision: Decision, move: Move) -> Option:
        cells = (
            self.open_hands.option_name(decision, move),
            percent(decision.rating(move).chance),
            loss_text(decision.loss_of(move)),
        )
        return Option(cells, decision.grade_of(move), move == decision.played)

    def _no_choice(self, moment: Moment) -> str:
        state = moment.step.state
        if moment.event is not Event.MOVE:
            return ""
        if state.to_move == JACK and not self.face_up:
            return self.tr("Turn the tiles face up to see what he knew and could have done.")
        if moment.decider is None:
            return self.tr("There was no other move.")
        if not self._may_show(moment):
            return ""
        if self._analyst.at(moment.place) is None:
            return self.tr("Not analysed yet.")
        return self.tr("Only this tile fitted, and it came to the same wherever it went.")

    def _luck(self, moment: Moment) -> str:
        after = self._analyst.at(moment.after)
        if after is None or self._subject != YOU:
            return ""
        if moment.event is Event.DEAL:
            text = self.tr(
                "With both hands known, the deal was worth {both} to you: "
                "{yours} from your tiles and {jacks} from Jack’s."
            )
        elif moment.step.move is Action.DRAW and moment.step.state.public.boneyard_size > 1:
            text = self.tr("With both hands known, this draw was worth {both} to you.")
        else:
            return ""
        parts = [round(part, PLACES) for part in after.luck]
        yours, jacks, both = map(signed_percent, (*parts, sum(parts)))
        return text.format(yours=yours, jacks=jacks, both=both)

    def _chance(self, moment: Moment) -> str:
        after = self._analyst.at(moment.after)
        if (
            after is None
            or self._subject != YOU
            or max(after.step.state.scores) >= after.step.state.public.target
        ):
            return ""
        if self.face_up and after.open_chance != after.chance:
            text = self.tr(
                "Your chance of winning: {seen} as you saw it, {known} given both hands."
            )
        else:
            text = self.tr("Your chance of winning: {seen} as you saw it.")
        return text.format(seen=percent(after.chance), known=percent(after.open_chance))


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))
