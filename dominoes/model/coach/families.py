"""The registry of what the coach knows of each family. Each loads when it is first explained."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from dominoes.model.coach.habits.habit import Course
from dominoes.model.coach.reason import Reason
from dominoes.model.jack import CancelToken
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
from dominoes.model.rules import RuleSet
from dominoes.model.rules.families import Family

if TYPE_CHECKING:
    from dominoes.model.coach.grading import Decision


class CoachFamily(NamedTuple):
    likely_line: Callable[[SeatView, Move, int], Sequence[Move]]  # From that move, with a seed.
    is_sure_to_go_out: Callable[[SeatView, Move], bool]
    why_sure: Phrase
    cost_of: Callable[[SeatView, Move], Phrase | None] = lambda _view, _move: None
    planned: Callable[[SeatView], Sequence[Move]] = lambda _view: ()  # What a plan lays out.
    # The family's last word on why a move beats another, or in a hint all others (None). It may
    # change or drop the habits' reason, or give one where they have none.
    revised: Callable[
        ["Decision", Move, Move | None, Reason | None, CancelToken | None], Reason | None
    ] = lambda _decision, _better, _worse, reason, _cancel: reason


def coach_family(rules: RuleSet) -> CoachFamily:
    match rules.family:
        case Family.LINE:
            from dominoes.model.coach.sure_out import is_sure_to_go_out
            from dominoes.model.jack.likely_line import likely_line

            why = translate("Reasons", "Whatever is played next, you can then go out first.")
            return CoachFamily(likely_line, is_sure_to_go_out, why)
        case Family.TRAIN:
            from dominoes.model.coach.grading import SAMPLES
            from dominoes.model.coach.train.chains import goes_out_this_turn, planned_plays
            from dominoes.model.coach.train.costs import cost_of
            from dominoes.model.coach.train.reasons import revised
            from dominoes.model.jack.train.search import line_after

            why = translate("Reasons", "You can then go out in this same turn.")
            line = partial(line_after, samples=SAMPLES)
            return CoachFamily(line, goes_out_this_turn, why, cost_of, planned_plays, revised)


def cost_of(view: SeatView, move: Move) -> Phrase | None:
    """The sentence on a draw that the move forces, or a marker that it leaves on."""
    return coach_family(view.public.rules).cost_of(view, move)


def course_of(rules: RuleSet) -> Course:
    """The habits of the game, or of the game that is most like it."""
    match rules.family:
        case Family.LINE:
            from dominoes.model.coach.habits import draw, fives, partners

            if rules.scores_in_play:
                return fives.COURSE if rules.draws_by_choice else fives.WITHOUT_FREE_DRAWS
            return partners.COURSE if rules.teams else draw.COURSE
        case Family.TRAIN:
            from dominoes.model.coach.habits import train

            return train.COURSE
