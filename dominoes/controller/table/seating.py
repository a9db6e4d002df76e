"""Describe the seats and the sides around the table, for one viewer."""

from PySide6.QtCore import QObject

from dominoes.controller.words.names import Names
from dominoes.controller.words.wording import listed, translated
from dominoes.model.play.match_view import Absence, MatchView, SeatedView
from dominoes.model.play.moves import Action
from dominoes.model.play.players import Computer
from dominoes.model.play.tiles import Tile, in_order
from dominoes.viewdata.snapshot import SeatCard, SideCard


class Seating(QObject):
    def side(self, view: MatchView, names: Names, side: int) -> SideCard:
        name, score, rules = names.of_side(side), view.scores[side], view.rules
        if rules.target_in_rounds:
            text = self.tr("Score for {name}: {score}")
        elif names.is_yours(side) and not rules.teams:
            text = self.tr("Your score: {score} of {target}")
        else:
            text = self.tr("Score for {name}: {score} of {target}")
        spoken = text.format(name=name, score=score, target=view.public.target)
        first_person = next(iter(names.seated.people), names.viewer)  # Has the first colour.
        return SideCard(
            name, score, spoken, (side - rules.side_of(first_person)) % len(rules.sides)
        )

    def seat(self, seated: SeatedView, names: Names, seat: int, *, show_passes: bool) -> SeatCard:
        view, rules, public = seated.match, seated.match.rules, seated.match.public
        tiles: tuple[Tile | None, ...] = (None,) * public.hand_sizes[seat]
        if view.revealed:
            tiles = in_order(view.revealed.hands[seat])
        elif seat == view.seat:
            tiles = in_order(view.hand)
        moves = [turn.move for turn in public.turns if turn.seat == seat]
        passed_on = public.passed_on(seat) if show_passes else frozenset()
        free_draws = public.free_draws_left(seat) if rules.draws_by_choice else None
        opened = bool(public.table.laid) and public.leader == seat
        spoken = [self._holding(names, seat, tiles)]
        if rules.partner_of(names.viewer) == seat:
            spoken.append(self.tr("This is your partner."))
        absence, spoken_absence = self._absence(seated.away.get(seat))
        if absence:
            spoken.append(spoken_absence)
        if opened and rules.seats > 2 and not rules.has_engine:
            spoken.append(self.tr("This seat opened the round."))
        if passed_on:
            spoken.append(self.tr("Passed on {numbers}.").format(numbers=listed(passed_on)))
        if free_draws is not None:
            spoken.append(self.tr("%n free draw(s) left.", "", free_draws))
        return SeatCard(
            side=names.sides.index(rules.side_of(seat)),
            name=names.of(seat),
            role=self._role(seated, names, seat),
            tiles=tiles,
            turn=self._turn(seated, names, seat) if view.to_move == seat else "",
            away=absence,
            opened=opened,
            passed=moves[-1:] == [Action.PASS],
            passed_on=tuple(sorted(passed_on)),
            free_draws=free_draws,
            spoken=" ".join(spoken),
        )

    def _absence(self, absence: Absence | None) -> tuple[str, str]:
        """The word on the seat's plate, and the sentence for a screen reader."""
        match absence:
            case Absence.AWAY:
                word = self.tr("Away", "a friend who is not connected")
                return word, self.tr("This player is away.")
            case Absence.ONLINE:
                return self.tr("Online"), self.tr("This player is online, but not at this table.")
            case Absence.ELSEWHERE:
                return self.tr("Elsewhere"), self.tr("This player is at another of your matches.")
            case Absence.LEFT:
                return self.tr("Has left"), self.tr("This player has left the match.")
            case Absence.OUTAGE:
                return self.tr("No server"), self.tr("The server cannot be reached.")
        return "", ""

    def _holding(self, names: Names, seat: int, tiles: tuple[Tile | None, ...]) -> str:
        n, yours = len(tiles), names.is_you(seat)
        if any(tiles) and yours:
            text = self.tr("You hold %n tile(s): {tiles}.", "", n)
        elif any(tiles):
            text = self.tr("{name} holds %n tile(s): {tiles}.", "", n)
        elif yours:
            text = self.tr("You hold %n tile(s).", "", n)
        else:
            text = self.tr("{name} holds %n tile(s).", "", n)
        return text.format(name=names.of(seat), tiles=", ".join(map(str, tiles)))

    def _role(self, seated: SeatedView, names: Names, seat: int) -> str:
        player = seated.players[seat]
        parts = [self.tr("Partner")] if seated.match.rules.partner_of(names.viewer) == seat else []
        if isinstance(player, Computer) and (level := translated(player.level.label)) != names.of(
            seat
        ):
            parts.append(level)
        return " · ".join(parts)

    def _turn(self, seated: SeatedView, names: Names, seat: int) -> str:
        if seated.takes_no_moves:
            return ""
        if seated.has_unsent_move:
            return self.tr("Not sent", "a move")
        if names.is_you(seat):
            return self.tr("Your turn")
        return self.tr("To play", "beside the name of the seat whose turn it is")
