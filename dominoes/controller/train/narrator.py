"""Put a round of Mexican Train into words."""

from itertools import groupby, takewhile

from dominoes.controller.table.narrator import Narrator
from dominoes.controller.words.names import Names
from dominoes.controller.words.wording import suit_name, tile_name, translated
from dominoes.model.coach.naming import on_train
from dominoes.model.play.match_view import MatchView
from dominoes.model.play.moves import OWN_TRAINS, Action, End, Play
from dominoes.model.play.public import Turn
from dominoes.model.play.table import Laid
from dominoes.model.play.tiles import Tile
from dominoes.model.play.train_round import as_train
from dominoes.viewdata.snapshot import PlayedBy


def owner_of(end: End | None) -> int | None:
    return OWN_TRAINS.index(end) if end in OWN_TRAINS else None


def latest_turns(view: MatchView, seat: int) -> list[Turn]:
    """The other seats' moves since that seat's last turn, and while its next one lasts."""
    turns = list(view.public.turns)
    while turns and turns[-1].seat == seat == view.to_move:
        turns.pop()
    return list(takewhile(lambda turn: turn.seat != seat, reversed(turns)))[::-1]


class TrainNarrator(Narrator):
    def news(self, view: MatchView, names: Names) -> str:
        """The latest move, and whoever has come down to one tile since the viewer's last turn."""
        public = view.public
        if not public.turns:
            return self.tr("Every train starts from {number}.").format(
                number=suit_name(view.rules.engine(public.number).high)
            )
        turns = (*latest_turns(view, names.viewer), public.turns[-1])
        players = dict.fromkeys(turn.seat for turn in turns if isinstance(turn.move, Play))
        last_tiles = (
            self._last_tile(seat, names)
            for seat in players
            if public.hand_sizes[seat] == 1 and not public.is_over
        )
        move = self.stood_in_move(view, names) or self._move(view, names)
        return " ".join([move, *last_tiles, *self._gone_out(view, names)])

    def prompt(self, view: MatchView, names: Names) -> str:
        public, legal = as_train(view.public), view.legal_moves
        if not legal:
            return ""
        if public.uncovered:
            double = public.table.tips[public.uncovered][0]
            return self._to_cover(legal[0]).format(
                double=tile_name(double), number=suit_name(double.high)
            )
        if legal == (Action.STOP,):
            return self.tr("Nothing more fits your train: stop.")
        if public.may_stop:
            return self.tr("Go on with your train, or stop.")
        if public.first_turns_left and legal == (Action.DRAW,):
            return self.tr("Nothing begins your train: draw a tile.")
        if public.first_turns_left and legal != (Action.PASS,):
            return self.tr("Lay as much of your own train as you like.")
        if legal == (Action.DRAW,):
            return self.tr("Nothing fits an open train: draw a tile.")
        if legal == (Action.PASS,) and OWN_TRAINS[public.mover] not in public.markers:
            return self.tr("Nothing fits: pass. Your train gets a marker.")
        if legal == (Action.PASS,):
            return self.tr("Nothing fits: pass.")
        return self.tr("Play a raised tile on an open train.")

    def goal(self, view: MatchView, names: Names) -> str:
        n = view.public.target
        return self.tr("Get rid of your tiles. The lowest total after %n round(s) wins.", "", n)

    def log_play(self, laid: Laid, names: Names) -> str:
        owner = owner_of(laid.end)
        if owner is None:
            text = self.tr("{tile} on the Mexican train")
        elif names.is_you(owner):
            text = self.tr("{tile} on your train")
        else:
            text = self.tr("{tile} on {owner}’s train")
        return text.format(tile=tile_name(laid.tile), owner=names.of(owner or 0))

    def played_by(self, view: MatchView, names: Names) -> dict[Tile, PlayedBy]:
        text, found = self.tr("{name}, turn {number}", "who played a tile, and when"), {}
        runs = groupby(view.public.turns, key=lambda turn: turn.seat)
        for index, (seat, run) in enumerate(runs):
            words = text.format(name=names.of(seat), number=index // view.rules.seats + 1)
            for turn in run:
                if isinstance(turn.move, Play):
                    found[turn.move.tile] = PlayedBy(names.seats.index(seat), words)
        return found

    def _to_cover(self, first_choice: Play | Action) -> str:
        if first_choice is Action.DRAW:
            return self.tr("You have no {number} to cover {double}: draw a tile.")
        if first_choice is Action.PASS:
            return self.tr("You have no {number} to cover {double}: pass.")
        return self.tr("Cover {double} with a raised tile.")

    def _move(self, view: MatchView, names: Names) -> str:
        seat, move, *_ = view.public.turns[-1]
        yours, name = names.is_you(seat), names.of(seat)
        if isinstance(move, Play):
            if yours:
                text = self.tr("You played {move}.")
            elif owner_of(move.end) == seat:
                text = self.tr("{name} played {tile} on their own train.")
            else:
                text = self.tr("{name} played {move}.")
            played = translated(on_train(move, names.you).naming(names.of))
            told = text.format(name=name, tile=tile_name(move.tile), move=played)
            if not yours and view.public.moves[-2:-1] == (Action.DRAW,):
                told = f"{names.did(seat, Action.DRAW)} {told}"
            needs_none = move.tile.is_double and view.public.is_played_out(move.tile.high)
            if needs_none and view.public.hand_sizes[seat]:
                return f"{told} " + self.tr("No tile is left to cover it, so play goes on.")
            return told
        if move is Action.DRAW and seat == view.seat:
            return self.tr("You drew {tile}.").format(tile=tile_name(view.drawn[-1]))
        if move is Action.STOP:
            laid, tile = self._chain_length(view), tile_name(view.public.table.laid[-1].tile)
            if laid == 1:
                own = self.tr("You laid {tile}, and stopped.")
                text = own if yours else self.tr("{name} laid {tile}, and stopped.")
                return text.format(name=name, tile=tile)
            if yours:
                return self.tr("You laid %n tile(s), and stopped.", "", laid)
            return self.tr("{name} laid %n tile(s), and stopped.", "", laid).format(name=name)
        if move is not Action.PASS:
            return names.did(seat, move)
        if yours:
            return self.tr("You passed, so your train has a marker.")
        return self.tr("{name} passed, so {name}’s train has a marker.").format(name=name)

    def _chain_length(self, view: MatchView) -> int:
        turns = view.public.turns
        chain = takewhile(lambda turn: turn.seat == turns[-1].seat, reversed(turns))
        return sum(isinstance(turn.move, Play) for turn in chain)

    def _gone_out(self, view: MatchView, names: Names) -> list[str]:
        """Say why play goes on after a seat went out in its first turn."""
        sizes = view.public.hand_sizes
        if view.public.is_over or 0 not in sizes:
            return []
        if names.is_you(sizes.index(0)):
            return [self.tr("You are out. The others still get their first turn.")]
        text = self.tr("{name} is out, so the round ends after the first turns.")
        return [text.format(name=names.of(sizes.index(0)))]

    def _last_tile(self, seat: int, names: Names) -> str:
        if names.is_you(seat):
            return self.tr("You have one tile left!")
        return self.tr("{name} has one tile left!").format(name=names.of(seat))
