"""The moves that Show me plays on the table, and what they show."""

from collections.abc import Sequence

from dominoes.model.coach.families import coach_family
from dominoes.model.coach.grading import seed_of
from dominoes.model.coach.naming import joined, numbers_faced
from dominoes.model.coach.reason import Reason
from dominoes.model.phrases import Phrase, Seat, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.public import Turn


def line_to_show(view: SeatView, first: Move) -> tuple[Move, ...]:
    """What is likely to follow, up to the mover's next turn or its draw of an unknown tile.

    It is empty if nothing in it speaks for the move.
    """
    if first is Action.DRAW:
        return ()
    line: list[Move] = []
    public, others_moved = view.public, False
    for move in coach_family(view.public.rules).likely_line(view, first, seed_of(view)):
        is_own = public.mover == view.seat
        if is_own and move is Action.DRAW:
            break
        line.append(move)
        if is_own and others_moved:
            break
        public, others_moved = public.after(move), others_moved or not is_own
    return tuple(line) if _gain(view, line) else ()


def conclusion(view: SeatView, reason: Reason) -> Phrase | None:
    """What to say once the reason's line has been played on the table. None without a line."""
    return _gain(view, reason.line) or reason.cause if reason.line else None


def _gain(view: SeatView, line: Sequence[Move]) -> Phrase | None:
    """What the mover has gained by the end of the line, if anything."""
    public = view.public
    for move in line:
        public = public.after(move)
    turns = public.turns[len(view.public.turns) :]
    opponents = public.rules.opponents(view.seat)
    forced = Action.DRAW, Action.PASS
    stuck = [turn for turn in turns if turn.seat in opponents and turn.move in forced]
    is_next_turn = turns[-1].seat == view.seat and any(turn.seat != view.seat for turn in turns)
    values: dict[str, object] = {}
    if any(not public.hand_sizes[seat] for seat in opponents):
        return None
    if not public.hand_sizes[view.seat]:
        said = translate("Reasons", "If it goes this way, you play your last tile.")
    elif 0 in public.hand_sizes:
        said = translate("Reasons", "If it goes this way, {name} goes out.")
        values["name"] = Seat(public.hand_sizes.index(0))
    elif stuck:
        seat, move, facing, _, is_free = stuck[0]
        size = sum(turn.seat == seat and turn.move is move for turn in stuck)
        values = {"name": Seat(seat), "numbers": numbers_faced(facing)}
        if is_free:
            said = translate("Reasons", "If it goes this way, {name} draws %n tile(s).", "", size)
        elif move is Action.PASS:
            said = translate("Reasons", "If it goes this way, {name} has to pass on {numbers}.")
        else:
            said = translate(
                "Reasons",
                "If it goes this way, {name} is stuck on {numbers}, and draws %n tile(s).",
                "",
                size,
            )
    elif is_next_turn and isinstance(last := turns[-1].move, Play):
        said = translate("Reasons", "If it goes this way, a place opens for your {tile}.")
        if any(play.tile == last.tile for play in view.plays):
            said = translate(
                "Reasons", "If it goes this way, {tile} can wait: it still fits next turn."
            )
        values["tile"] = last.tile
    else:
        return None
    said, points = said.fill(**values), _points_on_the_way(view, turns)
    return joined(said, points) if points else said


def _points_on_the_way(view: SeatView, turns: Sequence[Turn]) -> Phrase | None:
    scored = [each for turn in turns for each in turn.scored]
    own = sum(each.points for each in scored if each.side == view.side)
    if other := sum(each.points for each in scored) - own:
        said = translate("Reasons", "On the way you score {own}, and give away {other}.")
        return said.fill(own=own, other=other)
    return translate("Reasons", "On the way you score {own}.").fill(own=own) if own else None
