"""Say what happened at a moment of a review, with the words that all the coach's texts share."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QObject

from dominoes.controller.coach.moments import Moment, MomentKind
from dominoes.controller.words.names import Names
from dominoes.controller.words.scoring import called_out
from dominoes.controller.words.wording import capitalised, percent, tile_name, translated
from dominoes.model.coach.grades import points_lost
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.naming import move_name, on_line
from dominoes.model.coach.review import Step
from dominoes.model.coach.topics import Topic
from dominoes.model.jack.belief import hands_are_known
from dominoes.model.learn.lessons import TAUGHT
from dominoes.model.play.action_words import ACTION_WORDS
from dominoes.model.play.moves import LINE_ENDS, Action, Move, Play
from dominoes.model.play.points import Points, ScoredFor, Scores
from dominoes.model.play.public import PublicRound, Turn
from dominoes.viewdata.review import LessonLink

translate = QCoreApplication.translate


def named(public: PublicRound, move: Move, names: Names, reader: int | None = None) -> str:
    """A move's name in a sentence. The seat `reader`, by default the mover, is called "you"."""
    return translated(move_name(public, move, reader).naming(names.of))


def choice_names(
    public: PublicRound, moves: Iterable[Move], names: Names, reader: int | None = None
) -> dict[Move, str]:
    """Name the moves of one list alike: each with its end and, in Fives, its count."""
    return {move: _choice_name(public, move, names, reader) for move in moves}


def _choice_name(public: PublicRound, move: Move, names: Names, reader: int | None) -> str:
    if not isinstance(move, Play) or move.end not in LINE_ENDS:
        return capitalised(named(public, move, names, reader))
    name = capitalised(translated(on_line(public, move)))
    if not public.rules.scores_in_play:
        return name
    text = translate("MoveWords", "{move} (count {count})")
    return text.format(move=name, count=public.table.with_play(move).count)


def standings(scores: Scores, names: Names) -> str:
    """The scores, with the viewer's side first."""
    if len(scores) == 2:
        return "–".join(str(scores[side]) for side in names.sides)
    return ", ".join(f"{names.of_side(side)}\u00a0{scores[side]}" for side in names.sides)


def paragraph(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def chance_text(chance: float, step: Step) -> str:
    """A position's chance. Neither rounding nor sampling makes a certainty of what is not one."""
    state = step.state
    is_known = state.to_move is None or hands_are_known(state.view(state.to_move))
    return _percent_text(_points(chance), is_certain=is_known and not 0 < chance < 1)


def cost_text(decision: Decision) -> str:
    return _percent_text(points_lost(decision.cost), is_certain=not 0 < decision.cost < 1)


def move_chance_text(decision: Decision, move: Move) -> str:
    """The chance after a move, rounded so that the best chance less the loss adds up to it."""
    best, chance = (decision.rating(each).chance for each in (decision.best, move))
    points = _points(best) - points_lost(best - chance) if 0 < chance < 1 else _points(chance)
    return _percent_text(points, is_certain=decision.is_certain(move))


def _points(share: float) -> int:
    return round(100 * share)


def _percent_text(points: int, *, is_certain: bool) -> str:
    if points <= 0 and not is_certain:
        return translate("MoveWords", "under 1%", "a chance")
    if points >= 100 and not is_certain:
        return translate("MoveWords", "over 99%", "a chance")
    return percent(points / 100)


def lesson_link(topic: Topic | None) -> LessonLink | None:
    text = translate("MoveWords", "Lesson: {topic}")
    if topic is None or topic not in TAUGHT:  # An old record may name an idea that has no lesson.
        return None
    return LessonLink(topic, text.format(topic=translated(topic.label)))


class MoveWords(QObject):
    """Words what happened at a moment. `you` is the seat that is addressed, or `NOBODY`."""

    def __init__(self, names: Names, you: int) -> None:
        super().__init__()
        self._names, self._you = names, you

    def headline(self, moment: Moment, *, face_up: bool) -> str:
        state, move = moment.step.state, moment.step.move
        if moment.kind is MomentKind.DEAL:
            return self.tr("Round {number} is dealt").format(number=moment.place.round_number)
        if move is None:
            return self._result(moment.step)
        seat, tile = state.public.mover, state.boneyard[0] if move is Action.DRAW else None
        turn, name = moment.after.state.public.turns[-1], self._names.of(seat)
        if isinstance(move, Action) and move is not Action.DRAW:
            words = ACTION_WORDS[move]
            return translated(
                (words.by_you if seat == self._you else words.by_other).fill(name=name)
            )
        if seat == self._you:
            text = self._yours(turn, by_choice=len(state.legal_moves) > 1)
        else:
            text = self._anothers(turn, face_up, by_choice=len(state.legal_moves) > 1)
        played = named(state.public, move, self._names, self._you)
        text = text.format(name=name, move=played, tile=tile and tile_name(tile))
        return f"{text}: {', '.join(map(self._scored, turn.scored))}" if turn.scored else text

    def _scored(self, scored: Points) -> str:
        """Points in words. A bonus also names the side that gets it."""
        if scored.reason is ScoredFor.COUNT:
            return called_out(scored)
        return f"{called_out(scored)} ({self._names.of_side(scored.side)})"

    def _yours(self, turn: Turn, *, by_choice: bool) -> str:
        if isinstance(turn.move, Play):
            return self.tr("You played {move}")
        return self.tr("You drew {tile} by choice") if by_choice else self.tr("You drew {tile}")

    def _anothers(self, turn: Turn, face_up: bool, *, by_choice: bool) -> str:
        if isinstance(turn.move, Play):
            return self.tr("{name} played {move}")
        if not face_up:  # Whether a tile fitted is hidden too.
            return (
                self.tr("{name} took a free draw") if turn.free else self.tr("{name} had to draw")
            )
        if by_choice:
            return self.tr("{name} drew {tile} by choice")
        return self.tr("{name} had to draw, and got {tile}")

    def _result(self, step: Step) -> str:
        if step.winner is None:
            broken = self.tr("The game is broken: {scores}")
            text = broken if step.state.broke_the_game else self.tr("The round ends: {scores}")
        else:
            text = self.tr("The match ends: {scores}")
        return text.format(scores=standings(step.state.scores, self._names))
