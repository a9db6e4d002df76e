"""Which of the moment's choices is selected, and what taking one means. No Qt, and no rules."""

from dataclasses import dataclass

from dominoes.model.play.moves import Action, End, Move, Play
from dominoes.model.play.tiles import Tile
from dominoes.viewdata.snapshot import Offer, Snapshot


@dataclass(frozen=True)
class Control:
    """A button of a family's own, which its board answers without the controller."""


Target = Tile | End | Action | Offer | Control  # Action.DRAW is the boneyard.


class TableSelection:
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
        return self._moves + ([] if self.lifted else self.answers)

    @property
    def answers(self) -> list[Target]:
        """The buttons of a question on the table. None is selected unasked, so Enter plays on."""
        question = self.snapshot.question
        return [offer for offer, _ in question.offers] if question else []

    @property
    def _moves(self) -> list[Target]:
        if summary := self.snapshot.summary:
            return [offer for offer, _ in summary.buttons]
        if curtain := self.snapshot.curtain:
            return [offer for offer, _ in curtain.offers]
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
        if self.current in self.answers and before.question == snapshot.question:
            return
        waiting = not (before.choices or snapshot.choices or snapshot.summary)
        if waiting and before.viewer == snapshot.viewer and self.current in snapshot.hand:
            return  # The hand is being arranged while the others play.
        withdrawn = isinstance(self.current, Offer) and self.current not in self._moves
        if withdrawn or _moment(before) != _moment(snapshot):
            self.lifted = None
            self.current = self._default()

    def step(self, by: int) -> None:
        options = self.options
        if self.current in options:
            self.current = options[(options.index(self.current) + by) % len(options)]
        else:
            self.current = self._default() or next(iter(options), None)

    def step_through_answers(self, by: int) -> bool:
        """Select the next answer. Past either end, select the play again and return False."""
        answers = self.answers
        place = answers.index(self.current) + by if self.current in answers else min(by, 0)
        self.cancel()
        if 0 <= place < len(answers):
            self.current = answers[place]
        return self.current in answers

    def browse(self, by: int) -> None:
        """Move along the whole hand, to read or rearrange tiles that do not fit."""
        hand, tile = self.snapshot.hand, self.tile
        if hand:
            self.lifted = None
            self.current = hand[(hand.index(tile) + by) % len(hand) if tile in hand else 0]

    def cancel(self) -> None:
        lifted, self.lifted = self.lifted, None
        if lifted or self.current not in self._moves:
            self.current = lifted or self._default()

    def take(self, target: Target) -> Move | Offer | None:
        """What the player is asking for, legal or not; None if there is nothing to ask yet."""
        if isinstance(target, End):
            return Play(self.tile, target) if self.tile else None
        if isinstance(target, Control):
            return None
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
            self.lifted = target
            self.current = hinted or (ends[0] if self.snapshot.preselects else None)
        return None

    def _default(self) -> Target | None:
        options, hint = self._moves, self.snapshot.hint
        if self.snapshot.hint_is_fault and not isinstance(hint, Play):
            return None  # A selected button looks like the advice.
        preferred = hint.tile if isinstance(hint, Play) else hint or self.snapshot.likely_tile
        if preferred in options:
            return preferred
        return next(iter(options), None) if self.snapshot.preselects else None


def _moment(snapshot: Snapshot) -> object:
    """The parts of a snapshot whose change resets the selection."""
    offered = snapshot.choices, snapshot.curtain, snapshot.summary is None
    return snapshot.position, snapshot.hint, snapshot.viewer, snapshot.likely_tile, offered
