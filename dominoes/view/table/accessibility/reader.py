"""The table in words, for a screen reader or for anyone who asks."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from dominoes.model.play.moves import Action, End, Play
from dominoes.model.play.tiles import Tile
from dominoes.view.table.input.selection import Control, Target
from dominoes.view.table.table_view import TableView
from dominoes.view.widgets.text import announce
from dominoes.viewdata.snapshot import Offer, Snapshot, SummaryCard


def speakable(text: str) -> str:
    """Write 6-4 as "6 4", since a speech engine would say 'six minus four'."""
    return re.sub(r"(?<![\w-])(1[0-2]|\d)-(1[0-2]|\d)(?![\w-])", r"\1 \2", text)


class TableReader(QObject):
    said = Signal(str)

    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self._table = table
        table.advanced.connect(self._announce)
        table.remarked.connect(self.say)

    def say(self, text: str) -> None:
        if text:
            self.said.emit(text)
            announce(self._table, speakable(text))

    def news(self) -> str:
        snapshot = self._table.snapshot
        card = snapshot.summary
        then = _joined(card.spoken, *_verdict_and_streak(card)) if card else snapshot.prompt
        curtain = snapshot.curtain.text if snapshot.curtain else ""
        return _joined(snapshot.news, then, curtain)

    def question(self) -> str:
        asked = self._table.snapshot.question
        if asked and len(asked.offers) > 1:
            return _joined(asked.text, self.tr("Press Tab to answer."))
        return asked.text if asked else ""

    def ends(self) -> str:
        snapshot = self._table.snapshot
        if not snapshot.open_ends:
            return self.tr("The table is empty.")
        board, plan = self._table.board, self._table.plan
        ends = ", ".join(board.end_name(plan, end) for end in snapshot.open_ends)
        count = self.tr("The count is {sum}.").format(sum=snapshot.count) if snapshot.count else ""
        return f"{ends}. {count}".strip()

    def hand(self) -> str:
        hand, playable = self._table.snapshot.hand, self._table.selection.playable
        if not hand:
            return self._table.snapshot.seats[0].spoken
        held = self.tr("You hold %n tile(s): {tiles}.", "", len(hand)).format(tiles=_names(hand))
        fitting = self.tr("You can play {tiles}.").format(tiles=_names(playable))
        return f"{held} {fitting}" if playable else held

    def score(self) -> str:
        """The score, what is known of the other seats, and the viewer's own free draws."""
        snapshot = self._table.snapshot
        scores = ", ".join(f"{side.name} {side.score}" for side in snapshot.sides)
        standing = self._table.board.describe_scores(scores, snapshot.target)
        seats = (seat.spoken for seat in snapshot.seats[1:])
        boneyard = f"{self.boneyard()}." if self.boneyard() else ""
        left = snapshot.seats[0].free_draws
        free = "" if left is None else self.tr("You have %n free draw(s) left.", "", left)
        return _joined(standing if snapshot.target else "", *seats, boneyard, free)

    def game(self) -> str:
        snapshot = self._table.snapshot
        parts = snapshot.title, snapshot.subtitle, snapshot.house, snapshot.goal
        return ". ".join(filter(None, parts))

    def line(self) -> str:
        return self._table.board.describe(self._table.plan)

    def boneyard(self) -> str:
        snapshot = self._table.snapshot
        drawable = len(snapshot.boneyard) - snapshot.undrawable
        if len(snapshot.seats) > 2 and not snapshot.boneyard:
            return ""
        if not self._table.plan.boneyard_in_play:
            return self.tr("%n tile(s) not in play", "", snapshot.undrawable)
        return self.tr("Boneyard, %n tile(s)", "", drawable)

    def name(self, target: Target) -> str:
        snapshot, selection = self._table.snapshot, self._table.selection
        if isinstance(target, Tile):
            fits = target in selection.playable
            text = self.tr("Tile {tile}, playable") if fits else self.tr("Tile {tile}")
            return text.format(tile=target)
        if isinstance(target, End):
            return self._table.board.end_name(self._table.plan, target)
        if isinstance(target, Offer):
            return self._table.plan.buttons[target][0]
        if isinstance(target, Control):
            return self._table.board.control_name(self._table.plan, target)
        if target is not Action.DRAW:
            return snapshot.pass_label
        drawable = Action.DRAW in snapshot.choices
        text = self.tr("{boneyard}: draw") if drawable else "{boneyard}"
        return text.format(boneyard=self.boneyard())

    def description(self, target: Target) -> str:
        """The count that a play would make, or the question that a button answers."""
        snapshot, selection = self._table.snapshot, self._table.selection
        if snapshot.question and target in selection.answers:
            return snapshot.question.text
        if snapshot.curtain and target is Offer.READY:
            return snapshot.curtain.text
        plays, note = [], ""
        if isinstance(target, Tile):
            note = self._table.board.tile_note(self._table.plan, target)
            plays = [Play(target, end) for end in selection.ends_for(target)]
        elif isinstance(target, End) and selection.tile:
            plays = [Play(selection.tile, target)]
        counts = (snapshot.previews[play].spoken for play in plays if play in snapshot.previews)
        return _joined(*dict.fromkeys(counts), note)

    def _announce(self, before: Snapshot, now: Snapshot) -> None:
        turn = now.last_turn
        moved = (before.position, before.hint) != (now.position, now.hint)
        turned = (before.viewer, before.curtain) != (now.viewer, now.curtain)
        # The news of another seat's play or pass counts its draws.
        drawing = turn is not None and turn.seat != 0 and turn.move is Action.DRAW
        if turned or (moved and not drawing):
            scored = sum(now.scores) != sum(before.scores) and not now.summary
            self.say(_joined(self.news(), self.score() if scored else ""))
        elif now.summary and before.summary:
            told = _verdict_and_streak(before.summary)
            self.say(
                _joined(*(text for text in _verdict_and_streak(now.summary) if text not in told))
            )
        if now.question != before.question:
            self.say(self.question())


def _verdict_and_streak(card: SummaryCard) -> list[str]:
    return [card.verdict, f"{card.daily.streak} {card.daily.label}." if card.daily else ""]


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _names(tiles: Iterable[Tile]) -> str:
    return ", ".join(map(str, tiles))
