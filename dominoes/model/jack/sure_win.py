"""Finds a play that wins the match whatever is hidden, for two seats or four.

It reaches the target at once, goes out, or leaves the other seats nothing to play until the round
ends. The hidden hands are always taken at their worst for the mover.
"""

from itertools import chain

from dominoes.model.jack.belief import lightest_hand
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Play
from dominoes.model.play.table import Table
from dominoes.model.play.tiles import Tile, dots_in
from dominoes.model.rules import Block, other_side

_MOST_POINTS = 35  # From one play.
_LONGEST_LINE = 5  # With more tiles in hand there are too many orders to try.


def winning_play(view: SeatView) -> Play | None:
    """Of several, one that wins soonest."""
    public = view.public
    lines = _ForcedLines(view)
    need = public.target - public.scores[view.side]
    if not lines.may_end_round(need):
        return None
    lengths = {
        play: length
        for play in view.legal_moves
        if isinstance(play, Play)
        and (length := lines.plays_to_win(public.table, play, view.hand, need, public.drawable))
    }
    return min(lengths, key=lengths.__getitem__, default=None)


class _ForcedLines:
    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._rules = view.public.rules
        self._unseen = sorted(view.unseen, key=lambda tile: tile.dots)
        held = (
            [self._unseen]
            if view.public.drawable
            else map(self._may_hold, self._rules.others(view.seat))
        )
        self._answerable = set(chain.from_iterable(chain(*held)))

    def may_end_round(self, need: int) -> bool:
        """A quick look that spares most positions the search. One play changes one end."""
        view = self._view
        answerable = sum(end in self._answerable for end in view.public.table.open_ends.values())
        may_score_enough = self._rules.scores_in_play and need <= _MOST_POINTS
        return may_score_enough or len(view.hand) == 1 or answerable <= 1

    def plays_to_win(
        self, table: Table, play: Play, hand: tuple[Tile, ...], need: int, drawable: int
    ) -> int:
        """Counting this one and a block, or 0 if the win is not sure."""
        table = table.with_play(play)
        need -= table.points
        if need <= 0:
            return 1
        if len(hand) == 1:
            return int(self._least_award(0, drawable) >= need)
        if not self._answerable.isdisjoint(table.open_ends.values()):
            return 0
        hand = tuple(tile for tile in hand if tile != play.tile)
        drawable = max(drawable - 1, 0) if self._rules.draw_one else 0
        if set(table.open_ends.values()).isdisjoint(chain(*hand)):
            return 2 * self._wins_block(hand, need, drawable)
        if len(hand) > _LONGEST_LINE:
            return 0
        plays = (play for tile in hand for play in table.plays_for(tile))
        lengths = (self.plays_to_win(table, play, hand, need, drawable) for play in plays)
        return next((length + 1 for length in lengths if length), 0)

    def _wins_block(self, hand: tuple[Tile, ...], need: int, drawable: int) -> bool:
        my_draws = (drawable + 1) // 2  # Only where the seats draw one tile each in turn.
        dots = dots_in(hand) + dots_in(self._unseen[len(self._unseen) - my_draws :])
        own, other = self._worst_dots(dots, my_draws)
        if self._rules.block is Block.HAND:
            own, other = self._worst_single_hands(dots)
        return own < other and self._least_award(dots, my_draws) >= need

    def _least_award(self, my_dots: int, not_theirs: int) -> int:
        return self._rules.round_award(*self._worst_dots(my_dots, not_theirs))

    def _worst_dots(self, my_dots: int, not_theirs: int) -> tuple[int, int]:
        """The most dots on this side and the fewest on the other, which has drawn all the
        drawable tiles but `not_theirs`."""
        view, sizes = self._view, self._view.public.hand_sizes
        opponents = self._rules.seats_of(other_side(view.side))
        count = sum(sizes[seat] for seat in opponents) + view.public.drawable - not_theirs
        fewest = dots_in(self._unseen[:count])
        partner = self._rules.partner_of(view.seat)
        if partner is None:
            return my_dots, max(fewest, dots_in(lightest_hand(view)))
        hidden = dots_in(self._unseen)
        fewest = max(fewest, sum(map(self._fewest, opponents)), hidden - self._most(partner))
        return my_dots + hidden - fewest, fewest

    def _worst_single_hands(self, my_dots: int) -> tuple[int, int]:
        right, partner, left = self._rules.others(self._view.seat)
        return min(my_dots, self._most(partner)), min(self._fewest(right), self._fewest(left))

    def _may_hold(self, seat: int) -> list[Tile]:
        lacking = self._view.public.lacking(seat)
        return [tile for tile in self._unseen if lacking.isdisjoint(tile)]

    def _fewest(self, seat: int) -> int:
        return dots_in(self._may_hold(seat)[: self._view.public.hand_sizes[seat]])

    def _most(self, seat: int) -> int:
        return dots_in(self._may_hold(seat)[-self._view.public.hand_sizes[seat] :])
