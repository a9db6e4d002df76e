"""A first round of Mexican Train: its deal, and a sentence for each turn."""

from collections.abc import Iterator

from PySide6.QtCore import QObject

from dominoes.controller.words.wording import tile_name
from dominoes.model.jack.train.planning import plan_of
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.deals import Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.match import Match
from dominoes.model.play.moves import OWN_TRAINS, Action, End, Move, Play
from dominoes.model.play.round import Round
from dominoes.model.play.train_round import as_train
from dominoes.model.rules import TRAIN

# Whoever follows the guide against Medium meets every rule in this deal, and goes out.
_SEED = "guided-734"
_BEGINNER = 0
_OWN = OWN_TRAINS[_BEGINNER]


class TrainScript(QObject):
    def invitation(self) -> Phrase:
        return translate("TrainScript", "New to Mexican Train? Learn it in one guided round.")

    def match(self) -> Match:
        return Match.start(TRAIN.with_house({"players": 3, "set": 9}), 4, Dealer(_SEED))

    def step(self, state: Round) -> tuple[str, Move | None]:
        """What to say here, and the move to point at."""
        if state.to_move != _BEGINNER:
            return self.tr("Now the others play. Watch where their tiles go."), None
        text, move = next(self._steps(state.view(_BEGINNER)))
        return text.format(tile=tile_name(move.tile) if isinstance(move, Play) else ""), move

    def conclusion(self) -> str:
        return self.tr(
            "Everyone scores the dots left in their hand, and the lowest total wins. The next "
            "round starts from 8-8. Now you know how to play!"
        )

    def _steps(self, view: SeatView) -> Iterator[tuple[str, Move | None]]:
        """The steps that apply, most urgent first. Some apply only the first time."""
        public, plays = as_train(view.public), view.plays
        if not plays:
            yield self._when_stuck(view), view.legal_moves[0]
        planned = plan_of(view)
        building = [play for play in plays if play.end is _OWN and (play.tile,) == planned[:1]]
        spare = [play for play in plays if play.end is not _OWN and play.tile not in planned]
        spare.sort(key=lambda play: play.tile.dots, reverse=True)
        best = (*spare, *building, *plays)[0]
        mine = [t.move for t in public.turns if t.seat == _BEGINNER and isinstance(t.move, Play)]
        used = {play.end for play in mine}
        if len(view.hand) == 1:
            yield self.tr("Play your last tile to go out. That ends the round."), best
        if public.uncovered:
            text = self.tr("A double must be covered before anyone plays elsewhere. Play {tile}.")
            yield text, best
        for play in building:
            if _OWN in public.markers:
                yield self.tr("Play {tile} on your own train, and your marker comes off."), play
            if not mine:
                text = self.tr(
                    "Every train starts from the engine, 9-9. Yours is the lowest lane. Click "
                    "{tile} and then your train, or press Enter twice."
                )
                yield text, play
        for play in spare:
            if play.end is End.MEXICAN and play.end not in used:
                text = self.tr(
                    "The Mexican train is open to everyone. Play {tile} there, since your own "
                    "train has no use for it."
                )
                yield text, play
            if play.end is not End.MEXICAN and used <= {_OWN, End.MEXICAN}:
                text = self.tr(
                    "The little locomotive is a marker: that player passed, so their train is "
                    "open to you. Get rid of {tile} there."
                )
                yield text, play
        if best.tile.is_double:
            yield self.tr("Play the double {tile}. You then go again, to cover it."), best
        if best in building:
            text = self.tr(
                "Go on with your train: play {tile}. To think ahead, drag tiles that follow each "
                "other into the dashed tray."
            )
            yield text, best
        yield self.tr("Dots left in your hand count against you, so play {tile}."), best

    def _when_stuck(self, view: SeatView) -> str:
        if Action.DRAW in view.legal_moves:
            return self.tr("Nothing fits a train that is open to you. Click the boneyard to draw.")
        return self.tr(
            "You draw only once, so pass. A marker goes on your train, and the others may play "
            "there."
        )
