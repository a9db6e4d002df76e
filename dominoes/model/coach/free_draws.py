"""Reasons for and against drawing by choice."""

from dominoes.model.coach.aftermath import Aftermath
from dominoes.model.coach.effects import Effect
from dominoes.model.coach.hidden import HiddenHands
from dominoes.model.coach.reason import Kind, Reason, contrasted
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import translate
from dominoes.model.play.table import Table
from dominoes.model.play.tiles import Tile

_NEARLY_OUT = 2  # Tiles in a hand.
_WORTH_A_DRAW = 0.15  # The least share of the unseen tiles that must score.


def takes_boneyard(worse: Aftermath) -> Reason:
    """With no limit on free draws."""
    public = worse.hidden.public
    if public.rules.reserve:
        merit = translate(
            "Reasons", "Take the boneyard: you get more ways to score, and your opponent gets none."
        )
    else:
        merit = translate(
            "Reasons",
            "Take the boneyard: you get more ways to score, and will know your opponent’s hand.",
        )
    fault = translate(
        "Reasons",
        "Playing {rival} leaves %n tile(s) for your opponent to take.",
        "",
        public.drawable,
    )
    return contrasted(Kind.TAKES_BONEYARD, Topic.FREE_DRAWS, merit, fault, rival=worse.name)


def for_drawing(worse: Aftermath, effect: Effect) -> Reason | None:
    hidden = worse.hidden
    table = hidden.public.table
    if effect is not Effect.OWN_POINTS:
        return None
    if worse.points:
        fault = translate("Reasons", "Playing {rival} scores only {other}.")
    else:
        fault = translate("Reasons", "Playing {rival} scores nothing.")
    values = {"rival": worse.name, "other": worse.points}
    tile = max(hidden.view.hand, key=lambda tile: _points(table, tile))
    if (points := _points(table, tile)) > worse.points:
        merit = translate(
            "Reasons", "A free draw keeps the turn, so you can still score {points} with {tile}."
        )
        return contrasted(
            Kind.DRAW_KEEPS_SCORE,
            Topic.FIVES_COUNT,
            merit,
            fault,
            points=points,
            tile=tile,
            **values,
        )
    scorers = _scoring_more(hidden, worse.points)
    if scorers < _WORTH_A_DRAW * len(hidden.unseen):
        return None
    merit = translate(
        "Reasons",
        "A free draw may find points: {own} of the {all} unseen tiles would score more.",
    )
    values |= {"own": scorers, "all": len(hidden.unseen)}
    return contrasted(Kind.DRAWS_TO_SCORE, Topic.FREE_DRAWS, merit, fault, **values)


def against_drawing(better: Aftermath) -> Reason | None:
    hidden = better.hidden
    theirs = hidden.public.hand_sizes[hidden.next]
    if len(better.kept) <= min(_NEARLY_OUT, theirs):
        merit = translate("Reasons", "Leaves you %n tile(s) from going out.", "", len(better.kept))
        fault = translate("Reasons", "A draw gives you one more to get rid of.")
    elif theirs <= _NEARLY_OUT:
        merit = translate(
            "Reasons", "Lightens your hand while your opponent has only %n tile(s).", "", theirs
        )
        fault = translate("Reasons", "A draw adds dots that may soon count against you.")
    elif better.points and not _scoring_more(hidden, better.points):
        merit = translate(
            "Reasons", "Scores {points}, which no tile that you could draw would beat."
        )
        fault = translate("Reasons", "A draw only adds to your hand.")
    else:
        return None
    return contrasted(Kind.NO_NEED_TO_DRAW, Topic.FREE_DRAWS, merit, fault, points=better.points)


def _points(table: Table, tile: Tile) -> int:
    return max((table.with_play(play).points for play in table.plays_for(tile)), default=0)


def _scoring_more(hidden: HiddenHands, points: int) -> int:
    return sum(_points(hidden.public.table, tile) > points for tile in hidden.unseen)
