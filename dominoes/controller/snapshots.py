"""Turn a game into the snapshot that the table shows."""

from PySide6.QtCore import QObject

from dominoes.controller.narrator import Narrator
from dominoes.controller.scorekeeper import Scorekeeper
from dominoes.controller.wording import game_name, translated
from dominoes.model.errors import excerpt
from dominoes.model.history.results import true_seed
from dominoes.model.play.game import Game, Origin
from dominoes.model.play.match import Match
from dominoes.model.play.moves import JACK, YOU, Action, Play
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import NUMBERS, Tile
from dominoes.viewdata.snapshot import Notes, Snapshot

_LONGEST_SEED = 40  # To show; Copy Seed gives all of it.


class Snapshots(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._narrator = Narrator(self)
        self._scorekeeper = Scorekeeper(self)

    def of(self, game: Game, *, face_up: bool = False, sort_hand: bool = False) -> Snapshot:
        """Hidden tiles stay out of it unless `face_up`; Jack's show once the round is over."""
        match, state = game.match, game.match.round
        public, table = state.public, state.public.table
        last_turn = public.turns[-1] if public.turns else None
        you_drew = last_turn is not None and (last_turn.seat, last_turn.move) == (YOU, Action.DRAW)
        jack_shows = face_up or public.is_over
        return Snapshot(
            round_key=(game.slot, len(match.rounds)),
            moves_made=len(public.turns),
            title=game_name(match.rules, match.target, game.daily),
            subtitle=self._subtitle(game),
            level=translated(game.level.label),
            scores=match.scores,
            target=match.target,
            to_move=state.to_move,
            winner=match.winner,
            laid=table.laid,
            spinner=table.spinner,
            open_ends=table.open_ends,
            count=_count(state),
            last_turn=last_turn,
            marked=_marked(state),
            hand=_sorted(state.hands[YOU]) if sort_hand else _arranged(game),
            jack_hand=_sorted(state.hands[JACK]) if jack_shows else _backs(state.hands[JACK]),
            boneyard=state.boneyard if face_up else _backs(state.boneyard),
            drawn=state.hands[YOU][-1] if you_drew else None,
            choices=state.view(YOU).legal_moves,
            news=self._narrator.news(state),
            prompt=self._narrator.prompt(state),
            summary=self._scorekeeper.summary(game),
            notes=self._notes(match),
        )

    def _subtitle(self, game: Game) -> str:
        match = game.match
        parts = [self.tr("Practice")] if game.origin is Origin.REPLAYED else []
        if not game.is_finished:
            parts.append(self.tr("Round {number}").format(number=len(match.rounds)))
        elif not game.daily and (seed := true_seed(match)):
            parts.append(self.tr("Seed {seed}").format(seed=excerpt(seed, _LONGEST_SEED)))
        return " · ".join(parts)

    def _notes(self, match: Match) -> Notes:
        public, unseen = match.round.public, match.round.view(YOU).unseen
        return Notes(
            moves=tuple(self._narrator.log(match.round)),
            sheet=tuple((played.points, played.scores) for played in match.rounds),
            unseen=tuple(tuple(tile for tile in unseen if number in tile) for number in NUMBERS),
            jack_lacks=self._narrator.jack_lacks(public.lacking(JACK)),
        )


def _backs(tiles: tuple[Tile, ...]) -> tuple[None, ...]:
    return (None,) * len(tiles)


def _sorted(tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    return tuple(sorted(tiles, reverse=True))


def _arranged(game: Game) -> tuple[Tile, ...]:
    hand = game.match.round.hands[YOU]
    return tuple(tile for tile in dict.fromkeys((*game.hand_order, *hand)) if tile in hand)


def _count(state: Round) -> str:
    table = state.public.table
    if not state.public.rules.scores_in_play:
        return ""
    return f"{' + '.join(map(str, table.count_terms))} = {table.count}" if table.laid else "0"


def _marked(state: Round) -> tuple[int, Tile] | None:
    for turn in reversed(state.public.turns):
        if isinstance(turn.move, Play) and (turn.seat == JACK or state.public.is_over):
            return turn.seat, turn.move.tile
    return None
