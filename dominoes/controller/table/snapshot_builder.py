"""Build the part of a snapshot that every family of games has."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QObject

from dominoes.controller.table.narrator import Narrator
from dominoes.controller.table.round_summary import RoundSummary
from dominoes.controller.table.seating import Seating
from dominoes.controller.words.names import Names
from dominoes.controller.words.scoring import BONUSES, BROKEN, called_out
from dominoes.controller.words.wording import game_name, house_name, translated
from dominoes.model.play.match_view import MatchView, SeatedView
from dominoes.model.play.moves import Move, Play
from dominoes.model.play.points import Scores
from dominoes.model.play.seated_match import Origin
from dominoes.model.play.table import Laid
from dominoes.model.play.tiles import Tiles, in_order
from dominoes.model.rules import DRAW, card_of
from dominoes.viewdata.snapshot import Call, Layout, Notes, Offer, Question, Snapshot

_RECENT = 3


@dataclass(frozen=True)
class Aids:
    """The settings that change what a snapshot holds."""

    sort_hand: bool = False
    preview_count: bool = True
    show_passes: bool = True
    merge_alike_ends: bool = False
    count_unseen: bool = False


class SnapshotBuilder(QObject):
    """Each family has a subclass, which names its layout and adds its own part."""

    layout: Layout
    narrator_type = Narrator
    summary_type = RoundSummary

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._narrator = self.narrator_type(self)
        self._round_summary = self.summary_type(self)
        self._seating = Seating(self)

    def of(self, seated: SeatedView, aids: Aids) -> Snapshot:
        view, names = seated.match, Names(seated, seated.viewer)
        public, table, rules = view.public, view.public.table, view.rules
        turns = [turn._replace(seat=names.seats.index(turn.seat)) for turn in view.turns]
        plays = [(turn.seat, turn.move.tile) for turn in turns if isinstance(turn.move, Play)]
        marked = [play for play in plays if play[0] or public.is_over or seated.curtained]
        answered = any(turn.seat == 0 for turn in turns[1:])
        engine = (Laid(table.engine, None, *table.engine),) if table.engine else ()
        many = rules.seats > 2  # With two, it is plain who laid a tile and who passed.
        studied = view.revealed if seated.face_up else None
        is_halted = seated.has_unsent_move or seated.takes_no_moves
        to_move = None if seated.takes_no_moves else view.to_move
        return Snapshot(
            layout=self.layout,
            highest=rules.highest,
            round_key=(seated.slot, len(view.earlier) + 1),
            moves_made=len(turns),
            viewer=seated.viewer,
            title=game_name(
                rules, public.target, seated.daily, house=False, copy_of=seated.copy_of
            ),
            subtitle=self._subtitle(seated),
            house=house_name(rules),
            help_page="basics" if rules.name == DRAW.name else card_of(rules),
            goal="" if answered or view.earlier else self._narrator.goal(view, names),
            seats=tuple(
                self._seating.seat(seated, names, seat, show_passes=aids.show_passes and many)
                for seat in names.seats
            ),
            sides=tuple(self._seating.side(view, names, side) for side in names.sides),
            target=public.target,
            to_move=None if to_move is None else names.seats.index(to_move),
            winner=None if view.winner is None else names.sides.index(view.winner),
            laid=engine + table.laid,
            played_by=self._narrator.played_by(view, names),
            spinner=table.spinner,
            open_ends=table.open_ends,
            counts_unseen=aids.count_unseen and view.seat_view is not None,
            last_turn=turns[-1] if turns else None,
            calls=tuple(self._calls(view, names)),
            marked=marked[-1] if marked else None,
            recent=tuple(plays[-_RECENT:]) if many else (),
            hand=self._hand(seated, aids),
            boneyard=studied.boneyard if studied else (None,) * public.boneyard_size,
            undrawable=public.boneyard_size - public.drawable,
            drawn=view.drawn[-1] if public.just_drew and public.mover == view.seat else None,
            choices=() if is_halted else self._choices(view, aids),
            news=self._narrator.news(view, names),
            prompt="" if is_halted else self._narrator.prompt(view, names),
            pass_label=self._narrator.pass_label(view, names),
            summary=self._round_summary.summary(seated, names),
            notes=self._notes(view, names, aids.show_passes or not many),
            curtain=self._curtain(seated, names),
            can_hide=len(seated.people_here) > 1 and not seated.curtained and not public.is_over,
        )

    def _hand(self, seated: SeatedView, aids: Aids) -> Tiles:
        hand = seated.match.hand
        if aids.sort_hand:
            return in_order(hand)
        return tuple(tile for tile in dict.fromkeys((*seated.hand_order, *hand)) if tile in hand)

    def _choices(self, view: MatchView, aids: Aids) -> tuple[Move, ...]:
        if aids.merge_alike_ends and view.seat_view:
            return tuple(dict.fromkeys(view.seat_view.distinct_moves.values()))
        return view.legal_moves

    def _calls(self, view: MatchView, names: Names) -> Iterator[Call]:
        outcome = view.outcome
        bonuses = (each for each in outcome.scored if each.reason in BONUSES) if outcome else ()
        for scored in (*(view.turns[-1].scored if view.turns else ()), *bonuses):
            yield Call(names.sides.index(scored.side), called_out(scored))
        if outcome and outcome.broken:
            yield Call(names.sides.index(outcome.winner), translated(BROKEN))

    def _curtain(self, seated: SeatedView, names: Names) -> Question | None:
        """The card that asks the next person here to take over, if one of them is to choose."""
        public = seated.match.public
        waited_for = seated.match.to_move in seated.people_here and not public.awaits_forced_opening
        if not (seated.curtained and waited_for):
            return None
        name = names.of(public.mover)
        text = self.tr("It is {name}’s turn. Everyone else, look away.").format(name=name)
        return Question(text, ((Offer.READY, self.tr("Show my tiles")),))

    def _subtitle(self, seated: SeatedView) -> str:
        parts = [self.tr("Practice")] if seated.origin is Origin.REPLAYED else []
        public = seated.match.public
        if public.rules.target_in_rounds:
            text = self.tr("Round {number} of {all}")
            parts.append(text.format(number=public.number, all=public.target))
        elif not seated.is_finished:
            parts.append(self.tr("Round {number}").format(number=public.number))
        return " · ".join(parts)

    def _sheet(self, view: MatchView, names: Names) -> Iterator[tuple[str, Scores]]:
        for number, (gains, _) in enumerate(view.sheet, 1):
            label = self.tr("{number}: broken", "a round") if min(gains) < 0 else "{number}"
            yield label.format(number=number), tuple(gains[side] for side in names.sides)

    def _notes(self, view: MatchView, names: Names, tell_lacks: bool) -> Notes:
        rules, seat_view = view.rules, view.seat_view
        unseen = seat_view.unseen if seat_view else ()
        lowest = rules.lowest_wins
        return Notes(
            moves=tuple(self._narrator.log(view, names)),
            sheet_title=self.tr("Score sheet: lowest wins") if lowest else self.tr("Score sheet"),
            sheet=tuple(self._sheet(view, names)),
            unseen=tuple(tuple(tile for tile in unseen if n in tile) for n in rules.numbers),
            lacks=self._narrator.lacks(view, names) if tell_lacks else "",
        )
