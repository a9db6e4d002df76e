"""Encode the rounds of a match as news for one seat, and decode and check that news."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from dominoes.model.errors import ImpossibleError
from dominoes.model.phrases import translate
from dominoes.model.play.deals import Deal, Dealer, seed_from_deal
from dominoes.model.play.families import round_type
from dominoes.model.play.match import Match
from dominoes.model.play.match_view import MatchView
from dominoes.model.play.moves import Action, parse_move
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import parse_tile
from dominoes.model.remote.messages import RoundNews
from dominoes.model.rules import RuleSet

_INCONSISTENT = translate("Friends", "what was sent of round {number} does not add up")


@dataclass
class RoundEncoder:
    """Remembers how much one seat has been sent, and sends only what that seat may know."""

    rounds: int  # How many finished rounds have been sent.
    moves: int | None = None  # Sent of the round after them; None before its deal.
    tiles: int = 0

    def news(self, match: Match, seat: int) -> Iterator[RoundNews]:
        for number in range(self.rounds + 1, len(match.rounds) + 1):
            view = MatchView.of(replace(match, rounds=match.rounds[:number]), seat)
            if self.moves != len(view.public.turns):
                yield self._encode(view)

    def _encode(self, view: MatchView) -> RoundNews:
        public, is_dealt, since = view.public, self.moves is None, self.moves or 0
        indexes = range(since, len(public.turns))
        news = RoundNews(
            round=public.number,
            since=since,
            moves=list(map(str, public.moves[since:])),
            opener=public.opener if is_dealt else None,
            forced=public.forced_opening if is_dealt else None,
            tiles=list(map(str, view.received[self.tiles :])) or None,
            stood_in=[index for index in indexes if view.is_stood_in(index)] or None,
            deal=list(map(str, view.revealed.deal.tiles)) if view.revealed else None,
        )
        self.moves, self.tiles = len(public.turns), len(view.received)
        if view.revealed:
            self.rounds, self.moves, self.tiles = public.number, None, 0
        return news


@dataclass(frozen=True)
class RoundDecoder:
    """Rebuilds one seat's view of the match from the news that it receives."""

    rules: RuleSet
    target: int
    seat: int
    view: MatchView | None = None

    @property
    def stood_in(self) -> frozenset[tuple[int, int]]:
        return self.view.stood_in if self.view else frozenset()

    @property
    def finished_rounds(self) -> tuple[Round, ...]:
        if self.view is None:
            return ()
        return (*self.view.earlier, *filter(None, [self.view.revealed]))

    @property
    def finished_match(self) -> Match | None:
        if self.view is None or self.view.winner is None:
            return None
        deals = tuple(each.deal for each in self.finished_rounds)
        return Match(self.finished_rounds, Dealer(seed_from_deal(deals[0]), deals), self.stood_in)

    def is_next(self, news: RoundNews) -> bool:
        """Whether the news follows on. After a reconnection, a round may restart from its deal."""
        view = self.view
        if news.round != len(self.finished_rounds) + 1 or self.finished_match:
            return False
        if news.opener is not None:
            return news.since == 0
        return view is not None and not view.revealed and news.since == len(view.public.turns)

    def after(self, news: RoundNews) -> "RoundDecoder":
        """The decoder with that news added. Raises DominoesError if no honest host sends it."""
        view = self._dealt(news) if news.opener is not None else self.view
        assert view is not None
        view = replace(view, received=(*view.received, *map(parse_tile, news.tiles or ())))
        public = view.public
        for move in map(parse_move, news.moves):
            public.check(move)
            public = public.after(move)
        view = replace(view, public=public)
        if not (
            self._is_consistent(view)
            and self._continues(view)
            and public.is_over == bool(news.deal)
        ):
            raise ImpossibleError(_INCONSISTENT.fill(number=news.round))
        told = range(news.since, len(public.turns))
        marks = {(news.round, index) for index in news.stood_in or () if index in told}
        view = self._checked(view, news.deal) if news.deal else view
        return replace(self, view=replace(view, stood_in=self.stood_in | marks))

    def _dealt(self, news: RoundNews) -> MatchView:
        rules, earlier, opener = self.rules, self.finished_rounds, news.opener or 0
        if opener >= rules.seats:
            raise ImpossibleError(_INCONSISTENT.fill(number=news.round))
        scores = earlier[-1].scores if earlier else (0,) * len(rules.sides)
        start = round_type(rules).start
        public = start(rules, self.target, scores, opener, bool(news.forced), news.round)
        return MatchView(self.seat, earlier, public, ())

    def _is_consistent(self, view: MatchView) -> bool:
        public, received = view.public, view.received
        own = [turn.move for turn in public.turns if turn.seat == self.seat]
        return (
            len(set(received)) == len(received) == self.rules.hand + own.count(Action.DRAW)
            and set(received) <= set(self.rules.tiles_dealt(public.number))
            and len(view.hand) == public.hand_sizes[self.seat]
            and all(move.tile in received for move in own if not isinstance(move, Action))
        )

    def _continues(self, view: MatchView) -> bool:
        """Whether the view takes back nothing that was received before."""
        before = self.view
        if before is None or before.revealed:
            return True
        turns, received = before.public.turns, before.received
        return (
            view.public.turns[: len(turns)] == turns and view.received[: len(received)] == received
        )

    def _checked(self, view: MatchView, names: list[str]) -> MatchView:
        """Replay a finished round from its deal, and raise unless it matches the news."""
        public, deal = view.public, Deal.of(tuple(map(parse_tile, names)), self.rules)
        opener = view.earlier[-1].next_opener if view.earlier else None
        state = Round.start(
            self.rules, self.target, public.scores_before, deal, opener, public.number
        )
        for move in public.moves:
            state = state.play(move)
        checked = MatchView.of(Match((*view.earlier, state), Dealer("")), self.seat)
        if (checked.public, checked.received) != (public, view.received):
            raise ImpossibleError(_INCONSISTENT.fill(number=public.number))
        return checked
