"""Rate a seat's options from what it could see, and grade the one that it took."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from dominoes.model.coach.endings import ending
from dominoes.model.coach.families import cost_of, course_of
from dominoes.model.coach.grades import LEAST_LOSS, PLACES, Grade
from dominoes.model.jack import CancelToken
from dominoes.model.jack.analysis import Rating, rate_moves
from dominoes.model.jack.belief import hands_are_known, hands_are_nearly_known
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.tiles import Tile

# A count and not a time, so that a record gets the same grades on a slow machine.
SAMPLES = 360
GUESS_SAMPLES = 2 * SAMPLES  # For what the hidden hands hold, which needs no search.
# Standard errors. Generous, because the best of several noisy ratings flatters itself.
NOISE = 2.6
_FEW_SAMPLES = 30  # They understate their own error, so the margin widens as they near this.
_EARLY = 80  # The same, for stopping a search before it has used its samples.
_ENDGAME_FACTOR = 8  # Most endgames are solved at once, which leaves time for the hard ones.
_UNSOLVED_ERROR = 0.03  # The last depths of an unfinished search may agree, and yet be wrong.


@dataclass(frozen=True)
class _Narrowed(SeatView):
    remaining: tuple[Move, ...]

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self.remaining


def narrowed(view: SeatView, moves: Iterable[Move]) -> SeatView:
    """The same view, for a search or a level that must choose among these moves."""
    return _Narrowed(view.public, view.seat, view.hand, tuple(moves))


@dataclass(frozen=True)
class Decision:
    view: SeatView
    played: Move
    ratings: tuple[Rating, ...]  # Best first. Of every legal move but a draw that is set aside.
    samples: int

    def rating(self, move: Move) -> Rating:
        return next(rating for rating in self.ratings if rating.move == move)

    def loss_of(self, move: Move) -> float:
        return self.ratings[0].chance - self.rating(move).chance

    def noise_of(self, move: Move) -> float:
        """How large a loss the sampling alone could show for this move."""
        rating = self.rating(move)
        unsolved = hands_are_known(self.view) and not rating.exact
        error = max(rating.error, _UNSOLVED_ERROR * unsolved)
        return (NOISE + _FEW_SAMPLES / self.samples) * error

    def cost_of(self, move: Move) -> float:
        """The loss that is charged: none if it is within the noise."""
        loss = self.loss_of(move)
        return loss if loss > self.noise_of(move) else 0.0

    def grade_of(self, move: Move) -> Grade:
        loss = self.loss_of(move)
        shown = round(loss, PLACES)
        grade = next((grade for grade, least in LEAST_LOSS.items() if shown >= least), None)
        if grade is None:
            return Grade.GOOD if loss else Grade.BEST
        return grade if self.cost_of(move) else Grade.UNCLEAR

    def is_certain(self, move: Move) -> bool:
        """Whether it is known to win or to lose. Imagined deals may all miss a rare one."""
        rating, view = self.rating(move), self.view
        if 0 < rating.chance < 1:
            return False
        return rating.exact or hands_are_nearly_known(view) or ending(view, move) is not None

    def is_right(self, move: Move) -> bool:
        return (move is Action.DRAW and self.draw_set_aside) or not self.grade_of(move).is_fault

    def is_as_good(self, move: Move) -> bool:
        """Whether it loses next to nothing. A move that is only too close to call may lose more."""
        return self.grade_of(move) in (Grade.BEST, Grade.GOOD)

    @property
    def loss(self) -> float:
        return self.loss_of(self.played)

    @property
    def cost(self) -> float:
        return self.cost_of(self.played)

    @cached_property
    def grade(self) -> Grade:
        return self.grade_of(self.played)

    @property
    def best(self) -> Move:
        return self.ratings[0].move if self.loss else self.played

    @property
    def tests_skill(self) -> bool:
        """Whether there was a clear fault to make, so that the choice is evidence of skill."""
        return any(self.grade_of(rating.move).is_fault for rating in self.ratings)

    @property
    def is_missed_draw(self) -> bool:
        """A tile was played where drawing by choice was clearly better."""
        return self.best is Action.DRAW and self.grade.is_fault

    @property
    def draw_set_aside(self) -> bool:
        """The seat could have drawn, but its tile is judged against the other tiles alone."""
        return len(self.ratings) < len(self.view.legal_moves)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that are rated, in their usual order."""
        rated = {rating.move for rating in self.ratings}
        return tuple(move for move in self.view.legal_moves if move in rated)

    @cached_property
    def by_habit(self) -> tuple[Move, ...]:
        """The rated moves that the whole course picks."""
        return course_of(self.view.public.rules).picks(self.view, self.moves)

    @property
    def is_exception(self) -> bool:
        """The move played follows the course, and is a fault all the same."""
        return self.grade.is_fault and self.played in self.by_habit

    @cached_property
    def options(self) -> list[Rating]:
        """One rating for each set of moves that come to the same thing, best first."""
        alike = self.view.distinct_moves
        standing_for = {first: first for first in alike.values()}
        standing_for[alike[self.played]] = self.played
        kept = [rating for rating in self.ratings if rating.move in standing_for.values()]
        return sorted(kept, key=lambda rating: (-rating.chance, rating.move != self.played))


def seed_of(view: SeatView) -> int:
    """A seed made only of what the seat sees, so that no hidden tile can sway a sample.

    Laying a tile shows the seat nothing new, so all of its turn is rated on the same deals.
    """
    public, laid = view.public, _just_laid(view)
    hand, moves = sorted((*view.hand, *laid)), public.moves[: len(public.moves) - len(laid)]
    seen = (public.rules.name, public.target, *public.scores_before, view.seat, public.opener)
    text = " ".join(map(str, (*seen, *hand, "/", *moves)))
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4])


def _just_laid(view: SeatView) -> list[Tile]:
    """The tiles that the mover has laid in this turn, since any draw."""
    laid = []
    for seat, move, *_ in reversed(view.public.turns):
        if not (seat == view.seat == view.public.mover and isinstance(move, Play)):
            break
        laid.append(move.tile)
    return laid


def _has_several_moves(view: SeatView) -> bool:
    """Of the turn: whether the seat has laid a tile in it, or can lay one and move again."""
    movers = (view.public.after(play).mover for play in view.plays)
    return bool(_just_laid(view)) or view.seat in movers


def effort_for(view: SeatView, samples: int) -> int:
    return samples * _ENDGAME_FACTOR if hands_are_known(view) else samples


def _is_settled(loss: float, error: float, hands: int) -> bool:
    """Whether more hands are unlikely to turn a move from a fault to none, or back."""
    noise = (NOISE + _EARLY / hands) * error
    return loss > noise or loss + noise / 2 < LEAST_LOSS[Grade.INACCURACY]


def rate(
    view: SeatView, samples: int = SAMPLES, cancel: CancelToken | None = None
) -> tuple[Rating, ...]:
    """Rate the moves, best first, and stop early once every grade is settled.

    Where the match is decided either way, points now break the tie.
    """

    def enough(ratings: list[Rating], hands: int) -> bool:
        best = ratings[0]
        return all(_is_settled(best.chance - each.chance, each.error, hands) for each in ratings)

    effort, seed = effort_for(view, samples), seed_of(view)
    # A turn's moves need the same deals to agree.
    early = None if _has_several_moves(view) else enough
    ratings = rate_moves(view, samples=effort, seed=seed, cancel=cancel, enough=early)
    return tuple(sorted(ratings, key=lambda each: (-each.chance, -points_of(view, each.move))))


def points_of(view: SeatView, move: Move) -> int:
    """What the move scores at once for the mover's side."""
    scored = view.public.after(move).turns[-1].scored
    return sum(each.points for each in scored if each.side == view.side)


def habits_first(decision: Decision) -> Decision:
    """Rate the habits' move level with the best, and first, where the search cannot part them.

    It must lose under 1% and within the noise, and give up nothing that a player can see.
    """
    view, top = decision.view, decision.ratings[0]
    usual = next(each.move for each in decision.ratings if each.move in decision.by_habit)
    if (
        usual == top.move
        or not decision.is_as_good(usual)
        or decision.cost_of(usual)
        or points_of(view, usual) < points_of(view, top.move)
        or (cost_of(view, usual) and not cost_of(view, top.move))
        or (ending(view, top.move) and not ending(view, usual))
    ):
        return decision
    alike = view.distinct_moves
    level = [each for each in decision.ratings if alike[each.move] == alike[usual]]
    others = [each for each in decision.ratings if each not in level]
    return replace(
        decision, ratings=(*(replace(each, chance=top.chance) for each in level), *others)
    )


def _raised(
    view: SeatView, ratings: tuple[Rating, ...], move: Move, chance: float
) -> tuple[Rating, ...]:
    """The ratings, best first, with the move's no lower than that chance."""
    own, alike = next(each for each in ratings if each.move == move), view.distinct_moves
    if chance <= own.chance:
        return ratings
    # An error is that of the difference from the best move, which may now be this one.
    least_error = own.error if chance > ratings[0].chance else 0.0
    raised = (
        replace(each, chance=chance)
        if alike[each.move] == alike[move]
        else replace(each, error=max(each.error, least_error))
        for each in ratings
    )
    return tuple(sorted(raised, key=lambda each: -each.chance))


def judge(
    view: SeatView,
    played: Move | None = None,
    samples: int = SAMPLES,
    cancel: CancelToken | None = None,
    *,
    among_tiles: bool = False,
    at_least: float = 0.0,
) -> Decision:
    """Rate the moves, and grade the one `played`. With none, the best is taken as played.

    `at_least` is a chance that the move is known to lead to: the search cannot try every chain.
    """
    moves = (move for move in view.legal_moves if not among_tiles or move is not Action.DRAW)
    ratings = rate(narrowed(view, moves), samples, cancel)
    if played:
        ratings = _raised(view, ratings, played, at_least)
    decision = habits_first(Decision(view, ratings[0].move, ratings, samples))
    return replace(decision, played=played or decision.ratings[0].move)
