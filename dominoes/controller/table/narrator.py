"""Put a round's latest events, and what to do next, into words."""

from collections.abc import Iterator
from itertools import groupby

from PySide6.QtCore import QObject

from dominoes.controller.words.names import Names
from dominoes.controller.words.scoring import BONUSES, called_out
from dominoes.controller.words.wording import lacked, listed, suit_name, tile_name, translated
from dominoes.model.play.action_words import ACTION_WORDS
from dominoes.model.play.match_view import MatchView
from dominoes.model.play.moves import Action, Play
from dominoes.model.play.public import Turn
from dominoes.model.play.table import Laid
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import Award, Lead
from dominoes.viewdata.snapshot import LogRow, PlayedBy


class Narrator(QObject):
    def news(self, view: MatchView, names: Names) -> str:
        """The latest turn, after any passes and forced opening that the viewer has not answered."""
        public = view.public
        if public.is_over and view.turns[-1].move is Action.DRAW:
            return ""  # A draw that closed the round: its card says all that matters.
        runs = [list(run) for _, run in groupby(view.turns, key=lambda turn: turn.seat)]
        told: list[str] = []
        for age, run in enumerate(reversed(runs[-public.rules.seats :])):
            forced = public.forced_opening and run is runs[0]
            own = run[0].seat == names.viewer
            if not age and (stood_in := self.stood_in_move(view, names)):
                told.append(stood_in)
            elif forced and (not age or (age == 1 and runs[-1][0].seat != names.viewer)):
                told.append(self._forced_opening(run[0], names))
            elif not age or (not own and run[-1].move is Action.PASS):
                told.append(self._turn(run, view, names))
            if own:
                break
        return " ".join(reversed(told))

    def stood_in_move(self, view: MatchView, names: Names) -> str:
        """The latest move, if the computer made it for an absent person."""
        if not view.is_stood_in(len(view.turns) - 1):
            return ""
        turn = view.turns[-1]
        yours, tile = names.is_you(turn.seat), ""
        if isinstance(turn.move, Play):
            tile = tile_name(turn.move.tile)
            own = self.tr("The computer played {tile} for you.")
            other = self.tr("The computer played {tile} for {name}.")
        elif turn.move is Action.PASS:
            own = self.tr("The computer passed for you.")
            other = self.tr("The computer passed for {name}.")
        else:
            own = self.tr("The computer moved for you.")
            other = self.tr("The computer moved for {name}.")
        told = (own if yours else other).format(tile=tile, name=names.of(turn.seat))
        return self._with_points(told, turn, names)

    def prompt(self, view: MatchView, names: Names) -> str:
        public, legal = view.public, view.legal_moves
        if view.to_move is None:
            return ""
        if not public.table.laid:
            return self._before_opening(view, names)
        if not legal:
            return ""
        if legal == (Action.PASS,) and public.rules.draws:
            return self.tr("Nothing fits and you cannot draw: pass.")
        if legal == (Action.PASS,):
            return self.tr("Nothing fits: pass.")
        if legal == (Action.DRAW,):
            return self.tr("Nothing fits: draw from the boneyard.")
        if Action.DRAW in legal and (left := public.free_draws_left(public.mover)):
            text = self.tr("Play a raised tile, or draw (free draws: {left}).")
            return text.format(left=left)
        if Action.DRAW in legal:
            return self.tr("Play a raised tile, or draw from the boneyard.")
        return self.tr("Play a raised tile.")

    def pass_label(self, view: MatchView, names: Names) -> str:
        """The label of the button that ends the viewer's turn without a tile."""
        action = next((move for move in view.legal_moves if isinstance(move, Action)), Action.PASS)
        partner = _partner(view.public.mover, view, names)
        return translated(ACTION_WORDS[action].button.fill(partner=partner))

    def goal(self, view: MatchView, names: Names) -> str:
        rules = view.rules
        if names.seated.daily:
            text = self.tr("Everyone has these same deals. Go out first to score; {target} wins.")
        elif rules.love and rules.teams:
            text = self.tr("Go out first to win a round. Win {target} while the others have none.")
        elif rules.love:
            text = self.tr("Go out first to win a round. Win {target} while someone has none.")
        elif rules.award is Award.ONE and rules.teams:
            text = self.tr("Go out first to win a round. The first pair to win {target} wins.")
        elif rules.award is Award.ONE:
            text = self.tr("Go out first to win a round. The first to win {target} wins.")
        elif rules.scores_in_play:
            text = self.tr("Score when the ends add up to 5, 10, 15… First to {target} wins.")
        elif rules.teams:
            text = self.tr("Win rounds by going out, you or your partner. First to {target} wins.")
        else:
            text = self.tr("Win rounds by playing all your tiles. First to {target} points wins.")
        return text.format(target=view.public.target)

    def log(self, view: MatchView, names: Names) -> Iterator[LogRow]:
        laid, drawn = iter(view.public.table.laid), iter(view.drawn)
        for index, turn in enumerate(view.public.turns):
            tile = None
            if isinstance(turn.move, Play):
                words, tile = self.log_play(next(laid), names), turn.move.tile
            elif turn.move is Action.DRAW and turn.seat == view.seat:
                words = self.tr("drew {tile}").format(tile=tile_name(next(drawn)))
            elif turn.free:
                words = self.tr("took a free draw")
            elif turn.move is Action.YIELD and names.is_you(view.public.leader):
                words = self.tr("let you open")
            else:
                partner, numbers = _partner(turn.seat, view, names), listed(turn.facing)
                logged = ACTION_WORDS[turn.move].logged
                words = translated(logged.fill(partner=partner, numbers=numbers))
            if view.is_stood_in(index):
                words = self.tr("{move} (the computer)").format(move=words)
            bonuses = (
                translated(BONUSES[each.reason]) if each.points else called_out(each)
                for each in turn.scored
                if each.reason in BONUSES
            )
            words, points = " · ".join([*bonuses, words]), f"+{turn.points}" if turn.points else ""
            yield LogRow(names.seats.index(turn.seat), words, points, tile)

    def log_play(self, laid: Laid, names: Names) -> str:
        if laid.end is None:
            return self.tr("opened with {tile}").format(tile=tile_name(laid.tile))
        text = self.tr("{tile} on the {number}")
        return text.format(tile=tile_name(laid.tile), number=suit_name(laid.inner))

    def played_by(self, view: MatchView, names: Names) -> dict[Tile, PlayedBy]:
        plays = [(t.seat, t.move.tile) for t in view.public.turns if isinstance(t.move, Play)]
        text, found = self.tr("{name}, tile {number} of {all}"), {}
        for number, (seat, tile) in enumerate(plays, 1):
            words = text.format(name=names.of(seat), number=number, all=len(plays))
            found[tile] = PlayedBy(names.seats.index(seat), words)
        return found

    def lacks(self, view: MatchView, names: Names) -> str:
        public = view.public
        if public.is_over:
            return ""
        seen = public.table.tiles.union(view.hand)
        unseen = {number for tile in view.rules.tiles if tile not in seen for number in tile}
        gone = frozenset(view.rules.numbers) - unseen
        lines = [
            self._lacks(public.lacking(seat), gone, names.of(seat)) for seat in names.seats[1:]
        ]
        return "\n".join(lines)

    def _lacks(self, shown: frozenset[int], gone: frozenset[int], name: str) -> str:
        """Say what a seat lacks: the numbers it has `shown`, and those with no tile left unseen."""
        if shown | gone:
            return self.tr("{name} lacks {numbers}.").format(
                name=name, numbers=lacked(shown | gone)
            )
        return self.tr("{name} may hold any number.").format(name=name)

    def _before_opening(self, view: MatchView, names: Names) -> str:
        public = view.public
        yours, in_turn = public.mover == view.seat, public.rules.lead is Lead.ROTATE
        if public.forced_opening:
            return self.tr("The highest double opens.")
        if public.turns:  # The winner has yielded.
            return self.tr("Open with any tile.") if yours else ""
        if yours and public.may_yield:
            text = self.tr("You won the last round: open with any tile, or let {name} open.")
            return text.format(name=_partner(public.opener, view, names))
        if public.may_yield:
            text = self.tr("{name} won the last round, and chooses who opens.")
            return text.format(name=names.of(public.opener))
        if yours and in_turn:
            return self.tr("It is your turn to open, with any tile.")
        if yours:
            return self.tr("You won the last round: open with any tile.")
        if in_turn:
            return self.tr("It is {name}’s turn to open.").format(name=names.of(public.opener))
        return self.tr("{name} won the last round and opens.").format(name=names.of(public.opener))

    def _forced_opening(self, turn: Turn, names: Names) -> str:
        assert isinstance(turn.move, Play)
        tile, yours = turn.move.tile, names.is_you(turn.seat)
        if yours and tile.is_double:
            text = self.tr("You open with {tile}, the highest double.")
        elif yours:
            text = self.tr("No doubles were dealt: you open with the heaviest tile, {tile}.")
        elif tile.is_double:
            text = self.tr("{name} opens with {tile}, the highest double.")
        else:
            text = self.tr("No doubles were dealt: {name} opens with the heaviest tile, {tile}.")
        return self._with_points(
            text.format(name=names.of(turn.seat), tile=tile_name(tile)), turn, names
        )

    def _turn(self, run: list[Turn], view: MatchView, names: Names) -> str:
        last, yours = run[-1], names.is_you(run[-1].seat)
        tile = last.move.tile if isinstance(last.move, Play) else None
        if last.move is Action.YIELD:
            return self._yielded(view, names)
        if last.move is Action.DRAW and last.seat == view.seat:
            text, tile = self.tr("You drew {tile}."), view.drawn[-1]
        elif not last.facing and yours:
            text = self.tr("You opened with {tile}.")
        elif not last.facing:
            text = self.tr("{name} opened with {tile}.")
        elif not yours:
            text = self._others_turn(run)
        elif isinstance(last.move, Action):
            return names.did(last.seat, last.move)
        else:
            text = self.tr("You played {tile}.")
        named = tile_name(tile) if tile else ""
        numbers = (listed if last.move is Action.PASS else lacked)(last.facing)
        told = text.format(name=names.of(last.seat), numbers=numbers, tile=named)
        return self._with_points(told, last, names)

    def _yielded(self, view: MatchView, names: Names) -> str:
        opener, leader = view.public.opener, view.public.leader
        if names.is_you(opener):
            text = self.tr("You let {partner} open.")
        elif names.is_you(leader):
            text = self.tr("{name} lets you open.")
        else:
            text = self.tr("{name} lets {partner} open.")
        return text.format(name=names.of(opener), partner=names.of(leader))

    def _others_turn(self, run: list[Turn]) -> str:
        """The template for another seat's turn. A free draw proves nothing, so it names no ends."""
        last, drawn = run[-1], [turn for turn in run if turn.move is Action.DRAW]
        n, free = len(drawn), bool(drawn) and drawn[-1].free
        if last.move is Action.PASS and drawn:
            return self.tr("{name} drew %n tile(s), then passed on {numbers}.", "", n)
        if last.move is Action.PASS:
            return self.tr("{name} passed on {numbers}.")
        if last.move is Action.DRAW and free:
            return self.tr("{name} chose to draw %n tile(s).", "", n)
        if last.move is Action.DRAW:
            return self.tr("{name} was stuck on {numbers}, and drew %n tile(s).", "", n)
        if free:
            return self.tr("{name} chose to draw %n tile(s), then played {tile}.", "", n)
        if drawn:
            return self.tr(
                "{name} was stuck on {numbers}, drew %n tile(s) and played {tile}.", "", n
            )
        return self.tr("{name} played {tile}.")

    def _with_points(self, told: str, turn: Turn, names: Names) -> str:
        for scored in turn.scored:
            n = scored.points
            if (bonus := BONUSES.get(scored.reason)) and not n:
                text = self.tr("{bonus}: not scored, as it would win the match.")
                text = text.format(bonus=translated(bonus))
            elif bonus:
                text = self.tr("{bonus}: %n point(s).", "", n).format(bonus=translated(bonus))
            elif names.is_you(turn.seat):
                text = self.tr("You score %n point(s).", "", n)
            else:
                text = self.tr("That scores %n point(s).", "", n)
            told += f" {text}"
        return told


def _partner(seat: int, view: MatchView, names: Names) -> str:
    return names.of(view.rules.seat_after(seat, 2))
