"""What one seat can see. This is all that a strategy is ever given."""

from dataclasses import dataclass
from functools import cached_property

from dominoes.model.errors import IllegalMoveError
from dominoes.model.phrases import translate
from dominoes.model.play.moves import LINE_ENDS, Action, Move, Play
from dominoes.model.play.public import PublicRound
from dominoes.model.play.tiles import Tile


@dataclass(frozen=True)
class SeatView:
    public: PublicRound
    seat: int
    hand: tuple[Tile, ...]  # Sorted, so that it hides the deal's order.

    @property
    def side(self) -> int:
        return self.public.rules.side_of(self.seat)

    @cached_property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles in the other hands and the boneyard, in the set's own order."""
        seen = self.public.table.tiles.union(self.hand)
        return tuple(tile for tile in self.public.rules.tiles if tile not in seen)

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        """Plays by tile and end, then the draw or pass. Empty unless it is this seat's turn."""
        public = self.public
        if public.is_over or public.mover != self.seat:
            return ()
        return public.moves_with(self.hand)

    @property
    def plays(self) -> list[Play]:
        """The legal moves that lay a tile."""
        return [move for move in self.legal_moves if isinstance(move, Play)]

    @cached_property
    def distinct_moves(self) -> dict[Move, Move]:
        """Map each legal move to the first one that has the same effect."""
        table = self.public.table
        ends = table.open_ends
        firsts: dict[object, Move] = {}
        alike: dict[Move, Move] = {}
        for move in self.legal_moves:
            key: object = move
            if isinstance(move, Play) and move.end in LINE_ENDS:
                key = move.tile, ends[move.end]
                if self.public.rules.has_spinner and [*ends.values()].count(ends[move.end]) > 1:
                    tip = table.tips[move.end][0]
                    key = key, table.with_play(move).count, tip == table.spinner
            alike[move] = firsts.setdefault(key, move)
        return alike

    def after_play(self, play: Play) -> "SeatView":
        """What the seat sees once it has made that play."""
        kept = tuple(tile for tile in self.hand if tile != play.tile)
        return SeatView(self.public.after(play), self.seat, kept)

    def check(self, move: Move) -> None:
        """Raise IllegalMoveError, with the reason, unless this seat may make the move now."""
        legal = self.legal_moves
        if move in legal:
            return
        if not legal and not self.public.is_over:
            raise IllegalMoveError(translate("Moves", "it is another player's turn"))
        self.public.check(move)
        fitting = legal[0].tile if isinstance(legal[0], Play) else None
        if move is Action.DRAW and self.public.rules.usual.draws_by_choice:
            reason = translate("Moves", "no free draws are left, and {fitting} fits")
        elif move is Action.DRAW:
            reason = translate("Moves", "no drawing while a tile fits: {fitting} does")
        elif not isinstance(move, Play):
            reason = translate("Moves", "no passing while a tile fits: {fitting} does")
        elif move.tile not in self.hand:
            reason = translate(
                "Moves", "{tile} is not in the hand of seat {seat}, whose turn it is"
            )
        else:
            reason = translate("Moves", "this round must open with {fitting}")
        tile = move.tile if isinstance(move, Play) else None
        raise IllegalMoveError(reason.fill(tile=tile, fitting=fitting, seat=self.seat))
