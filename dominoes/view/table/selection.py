"""Which of the moment's choices is selected, and what taking one means. No Qt, and no rules."""

from dominoes.model.play.moves import Action, End, Move, Play
from dominoes.model.play.tiles import Tile
from dominoes.viewdata.snapshot import Offer, Snapshot

Target = Tile | End | Action | Offer  # Action.DRAW is the boneyard.


class Selection:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.lifted: Tile | None = None  # Waiting for the player to choose its end.
        self.current: Target | None = self._default()

    @property
    def playable(self) -> list[Tile]:
        fitting = {move.tile for move in self.snapshot.choices if isinstance(move, Play)}
        return [tile for tile in self.snapshot.hand if tile in fitting]

    @property
    def options(self) -> list[Target]:
        if self.snapshot.summary:
            return [offer for offer, _ in self.snapshot.summary.offers]
        if self.lifted:
            return [end for end in self.ends_for(self.lifted) if end]
        return [
            *self.playable,
            *(move for move in self.snapshot.choices if isinstance(move, Action)),
        ]

    @property
    def tile(self) -> Tile | None:
        return self.lifted or (self.current if isinstance(self.current, Tile) else None)

    def ends_for(self, tile: Tile | None) -> list[End | None]:
        plays = (move for move in self.snapshot.choices if isinstance(move, Play))
        return [play.end for play in plays if play.tile == tile]

    def follow(self, snapshot: Snapshot) -> None:
        before, self.snapshot = self.snapshot, snapshot
        same = (before.position, before.choices) == (snapshot.position, snapshot.choices)
        if not same or before.hint != snapshot.hint:
            self.lifted = None
            self.current = self._default()

    def step(self, by: int) -> None:
        options = self.options
        if self.current in options:
            self.current = options[(options.index(self.current) + by) % len(options)]
        else:
            self.current = self._default()

    def browse(self, by: int) -> None:
        """Move along the whole hand, to read or rearrange tiles that do not fit."""
        hand, tile = self.snapshot.hand, self.tile
        if hand:
            self.lifted = None
            self.current = hand[(hand.index(tile) + by) % len(hand) if tile in hand else 0]

    def cancel(self) -> None:
        lifted, self.lifted = self.lifted, None
        if lifted or self.current not in self.options:
            self.current = lifted or self._default()

    def take(self, target: Target) -> Move | Offer | None:
        """What the player is asking for, legal or not; None if there is nothing to ask yet."""
        if isinstance(target, End):
            return Play(self.tile, target) if self.tile else None
        put_down = target == self.lifted
        self.cancel()
        if not isinstance(target, Tile):
            return target
        ends = self.ends_for(target)
        if len(ends) < 2:
            return Play(target, ends[0] if ends else None)
        if not put_down:
            hint = self.snapshot.hint
            hinted = hint.end if isinstance(hint, Play) and hint.tile == target else None
            self.lifted, self.current = target, hinted or ends[0]
        return None

    def _default(self) -> Target | None:
        options, hint = self.options, self.snapshot.hint
        preferred = hint.tile if isinstance(hint, Play) else hint or self.snapshot.drawn
        return preferred if preferred in options else next(iter(options), None)
