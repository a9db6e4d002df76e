"""Finds a play that wins the match whatever is hidden.

It reaches the target at once, goes out, or leaves the other seats nothing to play until the round
ends. The hidden hands are always taken at their worst for the mover.
"""

from itertools import chain

from dominoes.model.jack.belief import lightest_hand
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Play
from dominoes.model.play.table import Table
from dominoes.model.play.tiles import Tile, dots_in
from dominoes.model.rules import Award, Block

_MOST_POINTS = 35  # From one play.
_LONGEST_LINE = 5  # With more tiles in hand there are too many orders to try.


def winning_play(view: SeatView) -> Play | None:
    """A play that surely wins the match: of several, the one that wins soonest."""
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
        """Whether a sure win is possible at all. This spares most positions the search."""
        view = self._view
        answerable = sum(end in self._answerable for end in view.public.table.open_ends.values())
        may_score_enough = self._rules.scores_in_play and need <= _MOST_POINTS
        return may_score_enough or len(view.hand) == 1 or answerable <= 1

    def plays_to_win(
        self, table: Table, play: Play, hand: tuple[Tile, ...], need: int, drawable: int
    ) -> int:
        """How many plays a sure win takes, counting this one and a block. 0 if it is not sure."""
        table = table.with_play(play)
        need -= table.points
        if need <= 0:
            return 1
        if len(hand) == 1:
            return int(self._least_award(0, drawable) >= need)
        if not self._answerable.isdisjoint(table.open_ends.values()):
            return 0
        if drawable and self._rules.draw_one and len(self._rules.others(self._view.seat)) > 1:
            return 0  # The boneyard would be spread over several hands.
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
        view, rules = self._view, self._rules
        my_draws = (drawable + 1) // 2  # Only where two seats draw one tile each in turn.
        mine = dots_in(hand) + dots_in(self._unseen[len(self._unseen) - my_draws :])
        if len(rules.sides) == 2 and rules.block is Block.SIDE:
            own, other = self._worst_dots(mine, my_draws)
            wins = own < other
        else:
            dots = {seat: self._most(seat) for seat in rules.seats_of(view.side)}
            dots |= {seat: self._fewest(seat) for seat in rules.opponents(view.seat)}
            dots[view.seat] = mine
            winner = rules.block_winner(
                [dots[s] for s in sorted(dots)], view.seat, view.public.leader
            )
            wins = winner in rules.seats_of(view.side)
        return wins and self._least_award(mine, my_draws) >= need

    def _least_award(self, my_dots: int, not_theirs: int) -> int:
        own, other = self._worst_dots(my_dots, not_theirs)
        if self._view.public.boneyard_size and self._rules.award is Award.ALL:
            own = my_dots
        return self._rules.round_award(own, other)

    def _worst_dots(self, my_dots: int, not_theirs: int) -> tuple[int, int]:
        """The most dots on this side and the fewest on the others, which have drawn all the
        drawable tiles but `not_theirs`."""
        view, public = self._view, self._view.public
        opponents, partner = self._rules.opponents(view.seat), self._rules.partner_of(view.seat)
        count = sum(public.hand_sizes[seat] for seat in opponents) + public.drawable - not_theirs
        fewest = max(dots_in(self._unseen[:count]), sum(map(self._fewest, opponents)))
        if partner is None:
            return my_dots, fewest
        if public.boneyard_size:
            return my_dots + self._most(partner), fewest
        hidden = dots_in(self._unseen)
        fewest = max(fewest, hidden - self._most(partner))
        return my_dots + hidden - fewest, fewest

    def _may_hold(self, seat: int) -> list[Tile]:
        lacking = self._view.public.lacking(seat)
        return [tile for tile in self._unseen if lacking.isdisjoint(tile)]

    def _fewest(self, seat: int) -> int:
        return dots_in(lightest_hand(self._view, seat))

    def _most(self, seat: int) -> int:
        return dots_in(self._may_hold(seat)[-self._view.public.hand_sizes[seat] :])
