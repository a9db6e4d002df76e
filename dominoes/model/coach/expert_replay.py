"""Plays a match's deals again with Expert in the person's seat."""

from dominoes.model.coach.grading import SAMPLES, seed_of
from dominoes.model.jack import CancelToken, Effort, choose_move
from dominoes.model.levels import Level
from dominoes.model.play.match import Match
from dominoes.model.play.players import Computer
from dominoes.model.play.public import with_item
from dominoes.model.play.seated_match import SeatedMatch


def expert_in_your_seat(
    seated: SeatedMatch, samples: int = SAMPLES, cancel: CancelToken | None = None
) -> SeatedMatch:
    """Replay the deals with Expert in the owner's seat. The result is the same every time."""
    match = Match.start(seated.match.rules, seated.match.target, seated.match.dealer)
    effort = Effort(samples=samples)
    while match.winner is None:
        mover = match.round.to_move
        if mover is None:
            match = match.next_round()
            continue
        view, level = match.round.view(mover), seated.level_at(mover) or Level.EXPERT
        match = match.play(
            choose_move(level, view, seed=seed_of(view), effort=effort, cancel=cancel)
        )
    players = with_item(seated.players, seated.owner, Computer(Level.EXPERT))
    return SeatedMatch(match, players, daily=seated.daily, is_saved=False, owner=seated.owner)
