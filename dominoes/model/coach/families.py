"""The registry of the families' habits and reasons. Each loads when its game is first explained."""

from collections.abc import Callable

from dominoes.model.coach.habits.habit import Course
from dominoes.model.coach.hidden import HiddenHands
from dominoes.model.coach.reason import Reason
from dominoes.model.jack import CancelToken
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move
from dominoes.model.rules import RuleSet
from dominoes.model.rules.families import Family

# Says why the first move is better than the second.
Explainer = Callable[[HiddenHands, Move, Move, CancelToken | None], Reason | None]


def explainer(rules: RuleSet) -> Explainer:
    match rules.family:
        case Family.LINE:
            from dominoes.model.coach.line_reasons import line_reason

            return line_reason
        case Family.TRAIN:
            from dominoes.model.coach.train.reasons import train_reason

            return train_reason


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


def makes_going_out_certain(view: SeatView, move: Move) -> bool:
    """Whether that is proved. A train's reasons speak of the plan for it instead."""
    match view.public.rules.family:
        case Family.LINE:
            from dominoes.model.coach.sure_out import is_sure_to_go_out

            return is_sure_to_go_out(view, move)
        case Family.TRAIN:
            return False
