"""Word what was hidden during play: the deal, and why Jack chose as he did."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QObject

from dominoes.controller.wording import listed, translated
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.naming import move_name
from dominoes.model.coach.report import percent
from dominoes.model.coach.thinking import ranks
from dominoes.model.coach.values import Detail, Option, Strip
from dominoes.model.history.results import true_seed
from dominoes.model.levels import Level
from dominoes.model.play.game import Game, Origin
from dominoes.model.play.moves import JACK, YOU, Action, Move
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import Tile


class OpenHands(QObject):
    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game

    def deal(self, round_number: int) -> Detail:
        played = self._game.match.rounds[round_number - 1]
        deal, names = played.deal, (self.tr("You"), self.tr("Jack"))
        drawers = [names[turn.seat] for turn in played.public.turns if turn.move is Action.DRAW]
        captions = drawers + [""] * played.public.boneyard_size
        order = [(tile, by, False) for tile, by in zip(deal.boneyard, captions, strict=True)]
        return Detail(
            self.tr("The deal of round {number}").format(number=round_number),
            footnote=self._how_to_check(round_number),
            strips=(
                self._strip(
                    self.tr("The boneyard in drawing order, and who drew each tile"), order
                ),
                self._hand(self.tr("Dealt to you"), deal.hands[YOU]),
                self._hand(self.tr("Dealt to Jack"), deal.hands[JACK]),
            ),
        )

    def jacks_choice(
        self, headline: str, state: Round, decision: Decision, guess: Mapping[Tile, float]
    ) -> Detail:
        level = self._game.level
        ranked = ranks(level, decision.view)
        moves = [option.move for option in decision.options]
        options = tuple(
            Option(
                (
                    self.option_name(decision, move),
                    *([str(ranked[move])] if ranked else []),
                    percent(decision.rating(move).chance),
                ),
                decision.grade_of(move),
                move == decision.played,
            )
            for move in moves
        )
        rank = self.tr("{level}’s rank").format(level=translated(level.label))
        return Detail(
            headline,
            f"{self._method(decision, ranked)} {self._knowledge(state)}",
            decision.grade,
            columns=(self.tr("His options"), *([rank] if ranked else []), self.tr("Expert")),
            options=options,
            lit=moves.index(decision.played),
            footnote=self._about_ratings(),
            strips=(self._guess(state, guess),),
        )

    def option_name(self, decision: Decision, move: Move) -> str:
        name = translated(move_name(decision.view.public, move))
        name = name[:1].upper() + name[1:]
        return self.tr("{move} (played)").format(move=name) if move == decision.played else name

    def _method(self, decision: Decision, ranked: Mapping[Move, int]) -> str:
        level, public = self._game.level, decision.view.public
        may_draw = public.rules.draws_by_choice and public.can_draw
        drew = decision.played is Action.DRAW
        if ranked.get(decision.played, 1) > 1 or (level is Level.EASY and drew):
            text = self.tr("{level} would not play this; the record may come from elsewhere.")
            return text.format(level=translated(level.label))
        if level is Level.EASY:
            text = self.tr("Easy plays any tile that fits, at random.")
        elif level is Level.EXPERT:
            text = self.tr(
                "Expert plays the move that wins most often against the hands you may hold."
            )
        elif level is Level.MEDIUM and public.rules.scores_in_play:
            text = self.tr(
                "Medium takes the most points, then likes heavy tiles and ends that you lack."
            )
        elif level is Level.MEDIUM:
            text = self.tr("Medium likes heavy tiles, and ends that you have shown you lack.")
        elif may_draw and drew:
            text = self.tr("Hard draws by choice, for more ways to score and to learn your hand.")
        elif public.rules.scores_in_play:
            text = self.tr(
                "Hard weighs his points against your replies, and tries to leave you stuck."
            )
        else:
            text = self.tr(
                "Hard counts the tiles still out, to leave you stuck and keep his hand playable."
            )
        if self._game.origin is Origin.IMPORTED:
            return f"{self.tr('This record may have had another opponent.')} {text}"
        return text

    def _knowledge(self, state: Round) -> str:
        public = state.public
        size = public.hand_sizes[YOU]
        known = self.tr(
            "He could see his own hand, the table and that you held %n tile(s).", "", size
        )
        if not public.boneyard_size:
            return f"{known} {self.tr('With the boneyard empty, he could work out which.')}"
        if lacking := public.lacking(YOU):
            shown = self.tr("You had shown that you lacked {numbers}.")
            return f"{known} {shown.format(numbers=listed(lacking))}"
        return known

    def _about_ratings(self) -> str:
        if self._game.level is Level.EXPERT:
            return self.tr(
                "An option’s percentage is his chance of winning the match. All are estimated "
                "afresh from what he could see, so close options may have changed places."
            )
        text = self.tr(
            "All percentages are Expert’s estimates from what Jack could see; {level} does not "
            "use them. Beside each option is Jack’s chance of winning the match."
        )
        return text.format(level=translated(self._game.level.label))

    def _guess(self, state: Round, guess: Mapping[Tile, float]) -> Strip:
        if self._game.level is Level.EXPERT:
            title = self.tr("How likely he thought you were to hold each tile. Ringed: you did.")
        else:
            title = self.tr("How likely you were to hold each tile, says Expert. Ringed: you did.")
        likeliest = sorted(guess, key=lambda tile: -guess[tile])
        tiles = [(tile, _odds(guess[tile]), tile in state.hands[YOU]) for tile in likeliest]
        return self._strip(title, tiles)

    def _how_to_check(self, round_number: int) -> str:
        match = self._game.match
        seed = true_seed(match)
        if seed is None:
            return self.tr("These deals came from a record, so there is no seed to check.")
        if not self._game.is_finished:
            return self.tr(
                "The match’s seed fixed this order before the first move. "
                "It is shown when the match is over, so that you can check."
            )
        text = self.tr(
            "The seed {seed} fixed this order before the first move. "
            'To check it, run: dominoes deal --seed "{seed}" --round {number}'
        )
        swapped = " " + self.tr("(The hands were swapped.)") if match.dealer.swapped else ""
        return text.format(seed=seed, number=round_number) + swapped

    def _hand(self, title: str, hand: Iterable[Tile]) -> Strip:
        return self._strip(title, [(tile, "", False) for tile in hand])

    def _strip(self, title: str, tiles: list[tuple[Tile, str, bool]]) -> Strip:
        held = self.tr("held")
        spoken = (f"{tile} {caption} {held * ringed}".strip() for tile, caption, ringed in tiles)
        return Strip(title, tuple(tiles), ", ".join(spoken))


def _odds(chance: float) -> str:
    """0% and 100% are kept for what was never or always so."""
    whole = round(100 * chance)
    return f"{min(max(whole, 1), 99) if 1e-9 < chance < 1 - 1e-9 else whole}%"
