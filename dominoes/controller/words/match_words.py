"""A stored match in a few words, for the Resume list, the history and sharing."""

from collections.abc import Iterable
from itertools import takewhile
from operator import eq

from PySide6.QtCore import QCoreApplication

from dominoes.controller.words.names import seat_names
from dominoes.controller.words.wording import game_name, joined, translated
from dominoes.model.coach.naming import move_name
from dominoes.model.history.summary import MatchKind, MatchSummary
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Move
from dominoes.model.play.seated_match import SeatedMatch, day_of


def match_name(summary: MatchSummary) -> str:
    """The match's rules, and who played."""
    game = game_name(summary.rules, summary.target, summary.daily, copy_of=day_of(summary.id))
    return f"{game} · {who_played(summary)}"


def name_and_score(summary: MatchSummary) -> str:
    return f"{with_origin(match_name(summary), summary)} · {score_line(summary)}"


def with_origin(name: str, summary: MatchSummary) -> str:
    """The name, with a mark if the match is imported or is practice."""
    if summary.imported:
        return QCoreApplication.translate("MatchWords", "{match} · imported").format(match=name)
    if summary.kind is MatchKind.REPLAYED:
        return QCoreApplication.translate("MatchWords", "{match} · practice").format(match=name)
    return name


def with_place(name: str, summary: MatchSummary) -> str:
    """The name with the round, move and last tile, which tell copies of one match apart."""
    number, moves, tile = summary.place
    text = QCoreApplication.translate("MatchWords", "round {round}, move {move}, last tile {tile}")
    return f"{name} · {text.format(round=number, move=moves, tile=tile)}" if tile else name


def with_parting(name: str, seated: SeatedMatch, others: Iterable[SeatedMatch]) -> str:
    """The name with the move by which the match left the most alike of its other copies."""
    ours = _line_of(seated.match)
    agreements = (map(eq, ours, _line_of(other.match)) for other in others)
    shared = max((sum(takewhile(bool, each)) for each in agreements), default=0)
    if shared == len(ours):
        return name
    number, made, move = ours[shared]
    before, names = seated.match.rounds[number - 1].rewound(made), seat_names(seated.players)
    played = translated(move_name(before.public, move, seated.owner).naming(names.__getitem__))
    text = QCoreApplication.translate("MatchWords", "differs in round {round}, move {move}: {play}")
    return f"{name} · {text.format(round=number, move=made + 1, play=played)}"


def _line_of(match: Match) -> list[tuple[int, int, Move]]:
    """Every move, after its round and the number of moves made in that round before it."""
    rounds = enumerate(match.rounds, 1)
    return [(number, *move) for number, each in rounds for move in enumerate(each.public.moves)]


def who_played(summary: MatchSummary) -> str:
    """The opponents' level with the partner's, or the names of the people who played."""
    if summary.is_shared or summary.level is None:
        text = QCoreApplication.translate("MatchWords", "{one} against {other}", "two sides")
        one, *others = (_side_name(summary, side) for side in _sides_from(summary, summary.side))
        return text.format(one=one, other=joined(others))
    level = translated(summary.level.label)
    if summary.partner_level is None:
        return level
    text = QCoreApplication.translate(
        "MatchWords", "{level}, partner: {partner}", "the opponents' level, then the partner's"
    )
    return text.format(level=level, partner=translated(summary.partner_level.label))


def score_line(summary: MatchSummary, first: int | None = None) -> str:
    """The scores joined by dashes. The owner's side comes first, unless another is named."""
    sides = _sides_from(summary, summary.side if first is None else first)
    return "–".join(str(summary.scores[side]) for side in sides)


def standing(summary: MatchSummary) -> str:
    """How a finished match ended."""
    side, scores = summary.winner, summary.scores
    if summary.has_one_player_here and scores[2:] and not summary.won:
        own, sign = scores[summary.side], -1 if summary.rules.lowest_wins else 1
        ahead = max(1, sum(sign * score > sign * own for score in scores))  # A tie may be lost.
        text = QCoreApplication.translate("MatchWords", "Place {place} of {sides}, with {score}")
        return text.format(place=ahead + 1, sides=len(scores), score=own)
    if summary.has_one_player_here or side is None:
        won = QCoreApplication.translate("MatchWords", "Won {score}")
        lost = QCoreApplication.translate("MatchWords", "Lost {score}")
        return (won if summary.won else lost).format(score=score_line(summary))
    if summary.rules.teams:
        text = QCoreApplication.translate("MatchWords", "{names} won {score}", "a pair")
    else:
        text = QCoreApplication.translate("MatchWords", "{name} won {score}")
    name = _side_name(summary, side)
    return text.format(name=name, names=name, score=score_line(summary, side))


def _sides_from(summary: MatchSummary, first: int) -> list[int]:
    sides = summary.rules.sides
    return [*sides[first:], *sides[:first]]


def _side_name(summary: MatchSummary, side: int) -> str:
    names = seat_names(summary.players)
    return joined(names[seat] for seat in summary.rules.seats_of(side))
