"""The reason for a move in a line game that is better only by what the others' choices suggest."""

from collections.abc import Iterator
from dataclasses import replace

from dominoes.model.coach.grading import GUESS_SAMPLES, Decision, points_of, seed_of
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.reason import Reason
from dominoes.model.jack import CancelToken
from dominoes.model.jack.analysis import holding_chances, lead_without_reading
from dominoes.model.jack.belief import hands_are_known
from dominoes.model.jack.families import jack_family
from dominoes.model.phrases import Seat, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.tiles import Tile

_LEAST_CHANCE = 0.5  # Of a tile that is named.
_LEAST_RISE = 0.15  # In that chance, from the choices alone.


def with_read(
    reason: Reason, decision: Decision, better: Move, worse: Move, cancel: CancelToken | None
) -> Reason:
    """Add to a reason that explains nothing, if most of a clear difference comes from a guess."""
    view, lead = decision.view, decision.cost_of(worse) - decision.loss_of(better)
    if lead <= 0 or hands_are_known(view) or not jack_family(view.public.rules).reads_hands:
        return reason
    samples, seed = decision.samples, seed_of(view)
    unread = lead_without_reading(view, better, worse, samples=samples, seed=seed, cancel=cancel)
    if lead - unread < max(lead / 2, decision.noise_of(worse)):
        return reason
    rival = move_name(view.public, worse)
    contrast = translate(
        "Reasons",
        "Most of the case against {rival} is a guess at the hidden tiles, and may be wrong.",
    ).fill(rival=rival)
    passes_up = any(points_of(view, play) > points_of(view, better) for play in view.plays)
    # There is no room to tell of both a score and a tile.
    if passes_up or not (found := max(_telling_tiles(view, better, worse), default=None)):
        return replace(reason, contrast=contrast)
    _, chance, seat, tile = found
    cause = translate(
        "Reasons",
        "Earlier choices suggest that {name} holds {tile} ({chance}% likely), "
        "and this lets it be played.",
    )
    if seat in view.public.rules.opponents(view.seat):
        cause = translate(
            "Reasons",
            "Earlier choices suggest that {name} holds {tile} ({chance}% likely), "
            "and {rival} lets it be played.",
        )
    percent = min(round(100 * chance), 99)
    return Reason(cause.fill(name=Seat(seat), tile=tile, chance=percent, rival=rival), contrast)


def _telling_tiles(
    view: SeatView, better: Move, worse: Move
) -> Iterator[tuple[float, float, int, Tile]]:
    """Likely tiles that only the worse move leaves to an opponent, or the better to a partner.

    Each comes after the rise in its chance, that chance, and its seat.
    """
    if not (isinstance(better, Play) and isinstance(worse, Play)):
        return
    rules, seed = view.public.rules, seed_of(view)
    for seat in rules.others(view.seat):
        plays = (worse, better) if seat in rules.opponents(view.seat) else (better, worse)
        fits, also_fits = (view.public.table.with_play(play).plays_for for play in plays)
        read, unread = (
            holding_chances(view, seat, samples=GUESS_SAMPLES, seed=seed, weigh_choices=weighs)
            for weighs in (True, False)
        )
        for tile, chance in read.items():
            rise = chance - unread[tile]
            if (
                chance >= _LEAST_CHANCE
                and rise >= _LEAST_RISE
                and fits(tile)
                and not also_fits(tile)
            ):
                yield rise, chance, seat, tile
