"""The table in words, for a screen reader or for anyone who asks."""

import re

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from dominoes.model.play.moves import JACK, YOU, Action, End
from dominoes.model.play.tiles import Tile
from dominoes.view.table.selection import Target
from dominoes.view.table.table_view import TableView
from dominoes.viewdata.snapshot import Offer, Snapshot


def speakable(text: str) -> str:
    """A speech engine would read the tile 6-4 as 'six minus four'."""
    return re.sub(r"(?<![\w-])([0-6])-([0-6])(?![\w-])", r"\1 \2", text)


class Reader(QObject):
    said = Signal(str)

    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self._table = table
        table.advanced.connect(self._announce)
        table.remarked.connect(self.say)

    def say(self, text: str) -> None:
        if text:
            self.said.emit(text)
            event = QAccessibleAnnouncementEvent(self._table, speakable(text))
            QAccessible.updateAccessibility(event)

    def news(self) -> str:
        snapshot = self._table.snapshot
        then = snapshot.summary.spoken if snapshot.summary else snapshot.prompt
        return f"{snapshot.news} {then}".strip()

    def ends(self) -> str:
        snapshot = self._table.snapshot
        if not snapshot.open_ends:
            return self.tr("The table is empty.")
        ends = ", ".join(self._end_name(end) for end in snapshot.open_ends)
        count = self.tr("The count is {sum}.").format(sum=snapshot.count) if snapshot.count else ""
        return f"{ends}. {count}".strip()

    def hand(self) -> str:
        hand, playable = self._table.snapshot.hand, self._table.selection.playable
        held = self.tr("You hold %n tile(s): {tiles}.", "", len(hand)).format(tiles=_names(hand))
        fitting = self.tr("You can play {tiles}.").format(tiles=_names(playable))
        return f"{held} {fitting}" if playable else held if hand else self.tr("You hold no tiles.")

    def score(self) -> str:
        snapshot = self._table.snapshot
        text = self.tr("You {yours}, Jack {jacks}, playing to {target}.")
        scores = snapshot.scores
        score = text.format(yours=scores[YOU], jacks=scores[JACK], target=snapshot.target)
        return f"{score} {self.jacks_hand()}. {self._boneyard()}."

    def seat_score(self, seat: int) -> str:
        snapshot = self._table.snapshot
        if seat == YOU:
            text = self.tr("Your score: {score} of {target}")
        else:
            text = self.tr("Jack’s score: {score} of {target}")
        return text.format(score=snapshot.scores[seat], target=snapshot.target)

    def jacks_hand(self) -> str:
        hand = self._table.snapshot.jack_hand
        held = self.tr("Jack holds %n tile(s)", "", len(hand))
        return f"{held}: {_names(hand)}" if any(hand) else held

    def line(self) -> str:
        laid = [laid.tile for laid in self._table.snapshot.laid]
        if not laid:
            return self.tr("The table is empty.")
        return self.tr("%n tile(s) played: {tiles}", "", len(laid)).format(tiles=_names(laid))

    def name(self, target: Target) -> str:
        snapshot, selection = self._table.snapshot, self._table.selection
        if isinstance(target, Tile):
            fits = target in selection.playable
            text = self.tr("Tile {tile}, playable") if fits else self.tr("Tile {tile}")
            return text.format(tile=target)
        if isinstance(target, End):
            return self._end_name(target)
        if isinstance(target, Offer):
            return dict(snapshot.summary.offers)[target] if snapshot.summary else ""
        if target is Action.PASS:
            return self.tr("Pass")
        drawable = Action.DRAW in snapshot.choices
        text = self.tr("{boneyard}: draw") if drawable else "{boneyard}"
        return text.format(boneyard=self._boneyard())

    def _boneyard(self) -> str:
        return self.tr("Boneyard, %n tile(s)", "", len(self._table.snapshot.boneyard))

    def _end_name(self, end: End) -> str:
        names = {
            End.LEFT: self.tr("Left end: {number}"),
            End.RIGHT: self.tr("Right end: {number}"),
            End.UP: self.tr("Top end: {number}"),
            End.DOWN: self.tr("Bottom end: {number}"),
        }
        return names[end].format(number=self._table.snapshot.open_ends[end])

    def _announce(self, before: Snapshot, now: Snapshot) -> None:
        turn = now.last_turn
        if turn and (turn.seat, turn.move) == (JACK, Action.DRAW):
            return  # The news of his play or pass counts the draws.
        if (before.position, before.hint) != (now.position, now.hint):
            scored = now.scores != before.scores and not now.summary
            self.say(f"{self.news()} {self.score()}" if scored else self.news())


def _names(tiles: tuple[Tile | None, ...] | list[Tile]) -> str:
    return ", ".join(map(str, tiles))
