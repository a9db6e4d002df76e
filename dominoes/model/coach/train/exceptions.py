"""What can be seen on the table where Expert prefers a play that no habit does.

Each remark compares two plays by one thing that the search agrees with more often than not.
"""

from collections.abc import Collection, Iterator

from dominoes.model.coach.habits.counts import kept, seen_with, unseen_with
from dominoes.model.coach.habits.habit import Wording
from dominoes.model.coach.habits.rows import is_clearly_longer, own_row, second_row
from dominoes.model.coach.habits.train import NO_ROW_LEFT, PLAY_THE_DOUBLE, row_after
from dominoes.model.coach.naming import move_name, numbers_faced
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.train.costs import NEARLY_OUT, cost_of
from dominoes.model.phrases import Seat, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, End, Play
from dominoes.model.play.tiles import Tile, fitting
from dominoes.model.play.train_round import as_train
from dominoes.model.tile_words import called, suit, suit_faced

_CLEARLY_MORE = 1.25  # Nine unseen tiles against eight explain nothing.


def why_exception(
    view: SeatView, better: Play, worse: Play, as_bad: Collection[Play] = ()
) -> Reason | None:
    """The first remark that favours the better play, and is short enough with its cost.

    One that favours a play `as_bad` as the worse one too is not what makes the difference.
    """
    remarks = (
        _starves_a_short_hand,
        _keeps_a_marker_on,
        _moves_the_mexican_train,
        _keeps_a_row,
        _places_a_double,
        _leaves_a_scarce_number,
        _keeps_a_second_row,
        _needs_no_draw,
    )
    rival, cost = move_name(view.public, worse), cost_of(view, better)
    for remark in remarks:
        if any(any(remark(view, each, worse)) for each in as_bad):
            continue
        for cause, contrast, values, tiles in remark(view, better, worse):
            contrast = contrast.fill(rival=rival, **values)
            reason = Reason(cause.fill(**values), contrast, tiles=frozenset(tiles)).saying(cost)
            if reason.is_short:
                return reason
    return None


def _spares(view: SeatView, play: Play) -> list[Tile]:
    row = row_after(view, play)
    return [tile for tile in kept(view, play) if tile not in row]


def _end_after(view: SeatView, play: Play, end: End) -> int:
    return view.public.table.with_play(play).open_ends[end]


def _marked_rivals(view: SeatView) -> list[int]:
    markers = as_train(view.public).markers
    return [seat for seat in view.public.rules.others(view.seat) if OWN_TRAINS[seat] in markers]


def _starves_a_short_hand(view: SeatView, better: Play, worse: Play) -> Iterator[Wording]:
    def playable(play: Play, seat: int) -> int:
        after = as_train(view.public.after(play))
        fit = unseen_with(view, set(after.open_to(seat).values()))
        return len(fit) - len(fitting(fit, after.lacking(seat)))

    public = as_train(view.public)
    # Such a turn goes on, so the numbers that it leaves are not known yet.
    if public.lays_chain or better.tile.is_double or worse.tile.is_double:
        return
    for seat in public.rules.others(view.seat):
        own, other = playable(better, seat), playable(worse, seat)
        if public.hand_sizes[seat] <= NEARLY_OUT and _CLEARLY_MORE * own < other:
            cause = translate(
                "Reasons",
                "{name} is nearly out. This leaves fewer tiles that {name} could play: {own}.",
            )
            contrast = translate("Reasons", "After {rival} there would be {other}.", "tiles")
            yield Wording(cause, contrast, {"name": Seat(seat), "own": own, "other": other})


def _keeps_a_marker_on(view: SeatView, better: Play, worse: Play) -> Iterator[Wording]:
    for seat in _marked_rivals(view):
        own, other = (_end_after(view, play, OWN_TRAINS[seat]) for play in (better, worse))
        lacks = view.public.lacking(seat)
        if own in lacks and other not in lacks and not _is_covered_there(view, better, seat):
            cause = translate(
                "Reasons", "{name} was stuck on {number}. Leave that number on the marked train."
            )
            contrast = translate(
                "Reasons", "{rival} leaves {name} a chance to take the marker off."
            )
            yield Wording(cause, contrast, {"name": Seat(seat), "number": suit_faced(own)})


def _is_covered_there(view: SeatView, play: Play, seat: int) -> bool:
    """Whether the play is a double on that seat's train, whose number the cover will change."""
    return play.tile.is_double and play.end is OWN_TRAINS[seat]


def _moves_the_mexican_train(view: SeatView, better: Play, worse: Play) -> Iterator[Wording]:
    public, ends = view.public, view.public.table.open_ends
    number = ends[End.MEXICAN]
    is_stuck = all(number in public.lacking(seat) for seat in public.rules.others(view.seat))
    moves_it = better.end is End.MEXICAN and not better.tile.is_double
    if not (is_stuck and moves_it) or worse.end is End.MEXICAN:
        return
    shared = [End.MEXICAN, *(OWN_TRAINS[seat] for seat in _marked_rivals(view))]
    spares = set(_spares(view, worse)) - {better.tile}
    if spares and not fitting(spares, [_end_after(view, worse, end) for end in shared]):
        cause = translate(
            "Reasons",
            "Nobody else has {number} to move the Mexican train, and your spare tiles need places.",
        )
        contrast = translate("Reasons", "After {rival} it stays stuck, and so do they.")
        if own_row(view)[1:][-1:] == (better.tile,):
            contrast = translate(
                "Reasons",
                "After {rival} it stays stuck. {tile} is only the last tile of your row, "
                "so the rest still joins up.",
            )
        yield Wording(
            cause,
            contrast,
            {"number": numbers_faced([number]), "tile": called(better.tile)},
            spares,
        )


def _keeps_a_row(view: SeatView, better: Play, worse: Play) -> Iterator[Wording]:
    if (row := row_after(view, better)) and not row_after(view, worse):
        cause = translate("Reasons", "It keeps {tile} as a play on your own train.")
        yield Wording(cause, NO_ROW_LEFT, {"tile": called(row[0])}, row[:1])


def _places_a_double(view: SeatView, better: Play, worse: Play) -> Iterator[Wording]:
    own, other = ({t for t in _spares(view, play) if t.is_double} for play in (better, worse))
    places = as_train(view.public).open_to(view.seat)
    other -= set(fitting(other, [_end_after(view, worse, end) for end in places]))
    if len(own) < len(other):
        double = max(other - own)
        cause = translate("Reasons", "It leaves a place for {tile} in your row.")
        if double == better.tile:
            cause = PLAY_THE_DOUBLE
        contrast = translate("Reasons", "After {rival}, {tile} is left over, and hard to place.")
        row = [] if double == better.tile else row_after(view, better)
        yield Wording(cause, contrast, {"tile": called(double)}, [*row, double])


def _leaves_a_scarce_number(view: SeatView, better: Play, worse: Play) -> Iterator[Wording]:
    for seat in _marked_rivals(view):
        numbers = [_end_after(view, play, OWN_TRAINS[seat]) for play in (better, worse)]
        own, other = (len(unseen_with(view, [number])) for number in numbers)
        is_helped = numbers[1] not in view.public.lacking(seat)
        if _CLEARLY_MORE * own < other and is_helped and not _is_covered_there(view, better, seat):
            cause = translate(
                "Reasons",
                "Leave the {number} (%n unseen tile(s)) on {name}’s train: its marker may stay.",
                "",
                own,
            )
            contrast = translate(
                "Reasons", "{rival} leaves a number there with %n unseen tile(s).", "", other
            )
            values = {"name": Seat(seat), "number": suit(numbers[0])}
            yield Wording(cause, contrast, values, seen_with(view, numbers[:1]))


def _keeps_a_second_row(view: SeatView, better: Play, worse: Play) -> Iterator[Wording]:
    own, other = (second_row(view, (play.tile, *row_after(view, play))) for play in (better, worse))
    if is_clearly_longer(own, other) and not {*own} <= {*row_after(view, worse)}:
        cause = translate("Reasons", "It keeps a row of {size} spare tiles for another train.")
        contrast = translate("Reasons", "After {rival}, you have no such row.")
        if other[1:]:
            contrast = translate("Reasons", "After {rival}, it has only {other}.", "a row")
        yield Wording(cause, contrast, {"size": len(own), "other": len(other)}, own)


def _needs_no_draw(view: SeatView, better: Play, worse: Play) -> Iterator[Wording]:
    own, other = (Action.DRAW in view.after_play(play).legal_moves for play in (better, worse))
    if other and not own:
        cause = translate("Reasons", "It needs no draw from the boneyard.")
        contrast = translate("Reasons", "After {rival} you must draw, since you cannot cover it.")
        yield Wording(cause, contrast, {})
