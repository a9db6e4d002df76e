"""Word what was hidden during a round: the deal, and why a computer seat chose as it did."""

import re
from collections.abc import Iterable, Mapping

from PySide6.QtCore import QObject

from dominoes.controller.coach.move_words import choice_names, move_chance_text, named, paragraph
from dominoes.controller.families import controller_family
from dominoes.controller.words.names import Names
from dominoes.controller.words.wording import lacked, percent, tile_name, translated
from dominoes.model.coach.grading import Decision
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.thinking import NOBODY, Thinking
from dominoes.model.history.seeds import shareable_seed
from dominoes.model.levels import Level
from dominoes.model.play.moves import Action, Move
from dominoes.model.play.public import PublicRound
from dominoes.model.play.round import Round
from dominoes.model.play.seated_match import Origin, SeatedMatch
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import ANY, DRAW
from dominoes.viewdata.review import MoveDetail, OptionLine, Strip

# A seed may come from anyone's file, and each shell has its own way to quote other characters.
_SAFE_IN_A_SHELL = re.compile(r"\w[\w .-]*")


class ThinkingWords(QObject):
    def __init__(self, names: Names) -> None:
        super().__init__()
        assert isinstance(names.seated, SeatedMatch)
        self._names, self._seated = names, names.seated
        self.reader = next(filter(names.is_you, names.seats), NOBODY)

    def deal(self, round_number: int) -> MoveDetail:
        played = self._seated.match.rounds[round_number - 1]
        deal, turns = played.deal, played.public.turns
        strips = [self._dealt(seat, deal.hands[seat]) for seat in self._names.seats]
        if deal.boneyard:
            drawers = [self._names.of(turn.seat) for turn in turns if turn.move is Action.DRAW]
            captions = drawers + [""] * played.public.boneyard_size
            order = [(tile, by, False) for tile, by in zip(deal.boneyard, captions, strict=True)]
            if played.public.rules.draws:
                title = self.tr("The boneyard in drawing order, and who drew each tile")
            else:
                title = self.tr("The tiles that were left out")
            strips.insert(0, self._strip(title, order))
        return MoveDetail(
            self.tr("The deal of round {number}").format(number=round_number),
            footnote=self._how_to_check(round_number),
            strips=tuple(strips),
        )

    def choice(
        self,
        headline: str,
        state: Round,
        decision: Decision,
        level: Level,
        thinking: Thinking | None,
    ) -> MoveDetail:
        """Word a computer seat's choice. `thinking` is None until it has been worked out."""
        view, name = decision.view, self._names.of(decision.view.seat)
        ranked, guesses, reason = thinking or Thinking({}, {})
        moves = (option.move for option in decision.options)
        called = choice_names(view.public, moves, self._names, self.reader)
        imported = self._seated.origin is Origin.IMPORTED
        return MoveDetail(
            headline,
            paragraph(
                self.tr("This record may have had another opponent.") if imported else "",
                self._method(level, decision, ranked),
                self._knowledge(view.public, view.seat),
            ),
            decision.grade,
            lead=self._better(decision),
            reason=self._why(decision, reason) if reason else "",
            options=tuple(self._option(level, decision, *each, ranked) for each in called.items()),
            lit=decision.played,
            tiles=reason.tiles if reason else frozenset(),
            footnote=self._about_ratings(level).format(name=name, level=translated(level.label)),
            strips=tuple(
                self._guess(seat, chances, state.hands[seat]) for seat, chances in guesses.items()
            ),
        )

    def _better(self, decision: Decision) -> str:
        best = named(decision.view.public, decision.best, self._names, self.reader)
        return self.tr("Better was {move}.").format(move=best) if decision.grade.is_fault else ""

    def _why(self, decision: Decision, reason: Reason) -> str:
        """The reason calls the mover "you", so it is quoted as the coach's words to that seat."""
        names, other = self._names, self.tr("your opponent", "the reader, in words to the computer")
        phrase = reason.phrase if decision.grade.is_fault else reason.cause
        advice = phrase.naming(lambda seat: other if names.is_you(seat) else names.of(seat))
        text = self.tr("The coach would tell {name}: “{advice}”")
        return text.format(name=names.of(decision.view.seat), advice=translated(advice))

    def _option(
        self, level: Level, decision: Decision, move: Move, called: str, ranked: Mapping[Move, int]
    ) -> OptionLine:
        if move == decision.played:
            called = self.tr("{move} – played", "one of a list of moves").format(move=called)
        order = self.tr("{level} ranks this move number {rank}") if ranked else ""
        note = order.format(rank=ranked.get(move), level=translated(level.label))
        chance = move_chance_text(decision, move)
        spoken = self.tr("{chance} to win").format(chance=chance)
        return OptionLine(move, called, note, decision.grade_of(move), chance, spoken)

    def _method(self, level: Level, decision: Decision, ranked: Mapping[Move, int]) -> str:
        rules, drew = decision.view.public.rules, decision.played is Action.DRAW
        if ranked.get(decision.played, 1) > 1 or (level is Level.EASY and drew):
            text = self.tr("{level} would not play this; the record may come from elsewhere.")
            return text.format(level=translated(level.label))
        if level is not Level.EXPERT and decision.played is Action.YIELD:
            text = self.tr("{level} keeps the opening only with a double and more of its number.")
            return text.format(level=translated(level.label))
        if level is Level.EASY:
            return self.tr("Easy plays any tile that fits, at random.")
        if level is Level.EXPERT:
            return self.tr(
                "Expert imagines the hidden tiles many times, and plays the move that wins most."
            )
        if not controller_family(rules).tells_rules_of_thumb:
            return ""  # The reason below says more than a rule of thumb would.
        if level is Level.MEDIUM and rules.scores_in_play:
            return self.tr(
                "Medium takes the most points, then likes heavy tiles and ends that the next "
                "player lacks."
            )
        if level is Level.MEDIUM:
            return self.tr("Medium likes heavy tiles, and ends that an opponent was stuck on.")
        if drew and rules.free_draws == ANY:
            return self.tr(
                "Hard takes the boneyard by choice, for more ways to score and to learn the "
                "other hand."
            )
        if drew:
            return self.tr("Hard takes a free draw when only one tile fits and it does not score.")
        if rules.scores_in_play:
            return self.tr(
                "Hard weighs points against replies, and tries to leave the next player stuck."
            )
        if rules.teams:
            return self.tr(
                "Hard backs a partner’s number, covers the opponents’, and keeps open what the "
                "next player has passed on."
            )
        return self.tr(
            "Hard counts the tiles still out, to leave the next player stuck and keep a reply."
        )

    def _knowledge(self, public: PublicRound, seat: int) -> str:
        others, name = public.rules.others(seat), self._names.of(seat)
        if len(others) == 1 and not public.boneyard_size:
            text = self.tr("With the boneyard empty, {name} could work out the other hand.")
            return text.format(name=name)
        seen = self.tr("{name} could not see anyone else’s tiles.").format(name=name)
        if public.rules.has_markers:
            return seen  # The markers on the trains show what each seat lacks.
        return paragraph(seen, *(self._lacking(other, public.lacking(other)) for other in others))

    def _lacking(self, seat: int, numbers: frozenset[int]) -> str:
        if self._names.is_you(seat):
            text = self.tr("You had shown that you lacked {numbers}.")
        else:
            text = self.tr("{name} was known to lack {numbers}.")
        return text.format(name=self._names.of(seat), numbers=lacked(numbers)) if numbers else ""

    def _about_ratings(self, level: Level) -> str:
        if level is Level.EXPERT:
            return self.tr(
                "The percentages are estimated afresh from what {name} could see, so close "
                "options may have changed places."
            )
        return self.tr(
            "The percentages are Expert’s estimates from what {name} could see. "
            "{level} does not use them."
        )

    def _guess(self, seat: int, chances: Mapping[Tile, float], held: tuple[Tile, ...]) -> Strip:
        if self._names.is_you(seat):
            title = self.tr("How likely you were to hold each tile. Your real ones are ringed.")
        else:
            title = self.tr("How likely {name} was to hold each tile. The real ones are ringed.")
        likeliest = sorted(chances, key=lambda tile: -chances[tile])
        tiles = [(tile, _odds(chances[tile]), tile in held) for tile in likeliest]
        return self._strip(title.format(name=self._names.of(seat)), tiles)

    def _how_to_check(self, round_number: int) -> str:
        match = self._seated.match
        seed = shareable_seed(match)
        if seed is None:
            return self.tr("These deals came from a record, so there is no seed to check.")
        if not self._seated.is_finished:
            return self.tr(
                "The match’s seed fixed this order before the first move. "
                "It is shown when the match is over, so that you can check."
            )
        rules = match.rules
        typed = seed if _SAFE_IN_A_SHELL.fullmatch(seed) else "…"
        command = f'dominoes deal --seed "{typed}" --round {round_number}'
        command += f" --rules {rules.name}" if rules != DRAW else ""
        command += "".join(f" --house {r}={str(value).lower()}" for r, value in rules.house.items())
        text = self.tr(
            "The seed {seed} fixed this order before the first move. To check it, run: {command}"
        )
        swapped = self.tr("(The hands were swapped.)") if match.dealer.swapped else ""
        return paragraph(text.format(seed=seed, command=command), swapped)

    def _dealt(self, seat: int, hand: Iterable[Tile]) -> Strip:
        title = self.tr("Dealt to you") if self._names.is_you(seat) else self.tr("Dealt to {name}")
        return self._strip(title.format(name=self._names.of(seat)), [(t, "", False) for t in hand])

    def _strip(self, title: str, tiles: list[tuple[Tile, str, bool]]) -> Strip:
        held = self.tr("held", "said after a tile that was in the hand")
        spoken = (
            paragraph(tile_name(tile), caption, held * ringed) for tile, caption, ringed in tiles
        )
        return Strip(title, tuple(tiles), ", ".join(spoken))


def _odds(chance: float) -> str:
    """A caption under a tile. 0% and 100% are kept for certainties."""
    return percent(min(max(chance, 0.01), 0.99) if 1e-9 < chance < 1 - 1e-9 else chance)
