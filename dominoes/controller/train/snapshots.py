"""Mexican Train's part of the controller. Its snapshots add the lanes and the planned chain."""

from dataclasses import replace

from dominoes.controller.family import ControllerFamily
from dominoes.controller.table.snapshot_builder import Aids, SnapshotBuilder
from dominoes.controller.train.narrator import TrainNarrator, latest_turns, owner_of
from dominoes.controller.train.round_summary import TrainSummary
from dominoes.controller.words.names import Names
from dominoes.controller.words.wording import suit_name
from dominoes.model.phrases import translate
from dominoes.model.play.match_view import MatchView, SeatedView
from dominoes.model.play.moves import OWN_TRAINS, End, Move, Play
from dominoes.model.play.points import Scores
from dominoes.model.play.tiles import Tile, Tiles
from dominoes.model.play.train_round import TrainRound, as_train
from dominoes.viewdata.snapshot import Layout, SeatCard, Snapshot
from dominoes.viewdata.train import Lane, TrainSnapshot, turned_to_fit


class TrainSnapshotBuilder(SnapshotBuilder):
    layout = Layout.TRAINS
    narrator_type = TrainNarrator
    summary_type = TrainSummary

    def of(self, seated: SeatedView, aids: Aids) -> TrainSnapshot:
        view, names = seated.match, Names(seated, seated.viewer)
        # Draws refill a hand all the time, so an old pass says little.
        common = super().of(seated, replace(aids, show_passes=False))
        own, *others = (OWN_TRAINS[seat] for seat in names.seats)
        ends = [*others, End.MEXICAN, own]
        planned = tuple(Tile.of(*link) for link in seated.chain)
        hand = (*planned, *(tile for tile in common.hand if tile not in planned))
        chain = turned_to_fit(seated.chain, view.public.table.open_ends[own])
        recent = {  # Of a seat's tiles on one train, the last stands for them all.
            (turn.seat, turn.move.end): turn.move.tile
            for turn in latest_turns(view, names.viewer)
            if isinstance(turn.move, Play)
        }
        shown = replace(
            common,
            hand=hand,
            chain=chain,
            seats=tuple(self._with_score(seat, common.scores) for seat in common.seats),
            choices=_in_lane_order(common.choices, ends, planned),
            recent=tuple((names.seats.index(seat), tile) for (seat, _), tile in recent.items()),
        )
        return TrainSnapshot(
            **vars(shown),
            lanes=tuple(self._lane(view, names, end, common) for end in ends),
            may_plan=seated.is_saved and not seated.has_friends,
            layable=_layable(view, planned),
        )

    def _with_score(self, seat: SeatCard, scores: Scores) -> SeatCard:
        """Put the seat's score on its plate, and drop its pass, which the marker shows."""
        points = self.tr("%n point(s)", "", scores[seat.side]) if any(scores) else ""
        if len(seat.tiles) == 1:
            points = " · ".join(filter(None, (self.tr("Last tile!"), points)))
        role, turn = points or seat.role, seat.turn and (points or seat.turn)
        return replace(seat, role=role, turn=turn, opened=False, passed=False)

    def _lane(self, view: MatchView, names: Names, end: End, common: Snapshot) -> Lane:
        public, owner = as_train(view.public), owner_of(end)
        if owner is None:
            name = self.tr("Mexican train")
        elif names.is_you(owner):
            name = self.tr("Your train")
        else:
            name = self.tr("{owner}’s train").format(owner=names.of(owner))
        number, playing = public.table.open_ends[end], not public.is_over
        seated = playing and view.seat is not None  # Behind the curtain there is no "you".
        is_open = seated and end in public.open_to(names.viewer)
        has_marker = end in public.markers
        note = self._note(public, end, owner == names.viewer and seated) if playing else ""
        state = note
        if seated and not note:
            state = self._state(is_open, has_marker, owner in (None, names.viewer))
        if common.counts_unseen and playing:
            unseen = self.tr("%n unseen", "tiles of a number", len(common.notes.unseen[number]))
            note = note if end in public.doubles else unseen
            state = ", ".join(filter(None, (state, unseen)))
        spoken = self.tr("{train} takes {number}").format(train=name, number=suit_name(number))
        return Lane(
            end=end,
            owner=None if owner is None else names.seats.index(owner),
            name=name,
            laid=tuple(laid for laid in public.table.laid if laid.end is end),
            number=number,
            has_marker=has_marker,
            is_open=is_open,
            needs_cover=playing and end is public.uncovered,
            has_open_double=playing and end in public.doubles,
            note=note,
            spoken=f"{spoken} ({state})" if state else spoken,
        )

    def _note(self, public: TrainRound, end: End, is_own: bool) -> str:
        if end is public.uncovered:
            return self.tr("Double to cover")
        if end in public.doubles:
            return self.tr("This double waits")
        return self.tr("Open to everyone") if is_own and end in public.markers else ""

    def _state(self, is_open: bool, has_marker: bool, is_usually_open: bool) -> str:
        """The outline and the marker in words, for a screen reader."""
        if is_open:
            return self.tr("Marker: open to you") if has_marker else self.tr("Open to you")
        if is_usually_open or has_marker:
            return self.tr("Not this turn", "a train that will be open again")
        return self.tr("Closed", "a train")


def _layable(view: MatchView, planned: Tiles) -> tuple[Play, ...]:
    """The plan as far as its first break, if the viewer may lay a chain now."""
    public = as_train(view.public)
    if not (view.legal_moves and public.lays_chain):
        return ()
    own, plays = OWN_TRAINS[public.mover], []
    number = public.table.open_ends[own]
    for tile in planned:
        if number not in tile:
            break
        plays.append(Play(tile, own))
        number = tile.other_half(number)
    return tuple(plays)


def _in_lane_order(choices: tuple[Move, ...], ends: list[End], planned: Tiles) -> tuple[Move, ...]:
    """Order the choices so that the arrow keys go down the lanes from the likeliest train.

    With a plan, that is the Mexican train for a spare tile. Otherwise it is the viewer's own.
    """

    def place(move: Move) -> int:
        if not isinstance(move, Play) or move.end is None:
            return len(ends)
        is_spare = bool(planned) and move.tile not in planned
        return (ends.index(move.end) + 1 + is_spare) % len(ends)

    return tuple(sorted(choices, key=place))


FAMILY = ControllerFamily(
    snapshots=TrainSnapshotBuilder,
    pause_before_play=lambda pace, seats: pace.between_trains,
    hard_note=translate("Levels", "Plans the best train from its hand."),
    tells_rules_of_thumb=False,
)
