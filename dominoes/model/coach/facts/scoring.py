"""Facts about the count, in both kinds of Fives."""

from dominoes.model.coach.facts.plays import Plays, clearly_fewer
from dominoes.model.coach.facts.squeeze import end_lacked, fewer_fit, own_end
from dominoes.model.coach.reason import Kind, Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import translate


def scores(plays: Plays) -> Reason | None:
    own, other = plays.better.points, plays.worse.points
    if own <= other:
        return None
    merit = translate("Reasons", "Makes the ends add up to {own}, and scores it.")
    if other:
        fault = translate("Reasons", "Playing {rival} scores only {other}.")
    else:
        fault = translate("Reasons", "Playing {rival} scores nothing.")
    return plays.reason(Kind.SCORES, Topic.FIVES_COUNT, merit, fault, own=own, other=other)


def safer_reply(plays: Plays) -> Reason | None:
    if plays.worse.reply_points - plays.better.reply_points < 1:
        return None
    own, other = ([r for r in each.replies if r.points] for each in (plays.better, plays.worse))
    most, threat = max((reply.points for reply in own), default=0), other[0]
    if most >= threat.points and not clearly_fewer(len(own), len(other)):
        return None
    if most >= threat.points:
        merit = translate(
            "Reasons",
            "Leaves only %n tile(s) that your opponent could score with.",
            "",
            len(own),
        )
        fault = translate("Reasons", "Playing {rival} leaves {count}.", "how many tiles")
    else:
        if own:
            merit = translate("Reasons", "Lets your opponent score {most} at most in reply.")
        else:
            merit = translate("Reasons", "Leaves your opponent no way to score in reply.")
        if plays.hidden.known(plays.hidden.next):
            fault = translate("Reasons", "After {rival}, {tile} scores {points}.")
        else:
            fault = translate("Reasons", "After {rival}, {tile} would score {points}.")
    values = {"most": most, "count": len(other), "tile": threat.tile, "points": threat.points}
    return plays.reason(Kind.SAFER_REPLY, Topic.FIVES_COUNT, merit, fault, **values)


def sets_up_score(plays: Plays) -> Reason | None:
    better, worse = plays.better, plays.worse
    if better.answer_points - worse.answer_points < 2 or not (better.replies and worse.replies):
        return None
    own, other = (sum(r.answer_points > 0 for r in each.replies) for each in (better, worse))
    if own * len(worse.replies) <= other * len(better.replies):
        return None
    if own == len(better.replies):
        merit = translate("Reasons", "Sets up a score for you, whichever tile is played in reply.")
    else:
        merit = translate(
            "Reasons", "Sets up a score for you after {own} of the {replies} possible replies."
        )
    if other:
        fault = translate(
            "Reasons", "Playing {rival} does so after only {other} of {others}.", "replies"
        )
    else:
        fault = translate("Reasons", "After {rival}, you cannot count on one.", "a score")
    counts = {"replies": len(better.replies), "others": len(worse.replies)}
    return plays.reason(
        Kind.SETS_UP_SCORE, Topic.FIVES_COUNT, merit, fault, own=own, other=other, **counts
    )


def shuts_out(plays: Plays) -> Reason | None:
    """A seat that cannot play loses its turn to score."""
    seat = plays.hidden.next
    if plays.better.stuck(seat) - plays.worse.stuck(seat) < 0.5:
        return None
    return end_lacked(plays) or own_end(plays) or fewer_fit(plays)
