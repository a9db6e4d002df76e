"""Why one move in Mexican Train is better than another: the first fact that tells them apart."""

from collections.abc import Iterable, Iterator

from dominoes.model.coach.grading import seed_of
from dominoes.model.coach.hidden import HiddenHands
from dominoes.model.coach.naming import a_number
from dominoes.model.coach.playout import likely_line
from dominoes.model.coach.reason import Kind, Reason, contrasted
from dominoes.model.coach.train.choice import Choice
from dominoes.model.jack import CancelToken
from dominoes.model.jack.train.planning import plan_of
from dominoes.model.jack.train.search import line_after
from dominoes.model.phrases import Phrase, Seat, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Move, Play
from dominoes.model.play.tiles import Tile

_NEARLY_OUT = 3  # Tiles.
_FEW_UNSEEN = 3


def train_reason(
    hidden: HiddenHands, better: Move, worse: Move, cancel: CancelToken | None
) -> Reason | None:
    view, reader = hidden.view, hidden.reader
    if not (isinstance(better, Play) and better.end):
        return _stopping(view, worse)
    own = Choice(view, better.tile, better.end)
    if not (isinstance(worse, Play) and worse.end):
        return _fact(
            translate(
                "TrainReasons", "Every tile that goes down in the chain is one fewer in hand."
            )
        )
    other = Choice(view, worse.tile, worse.end)
    facts = (_doubles, _marker, _weight_at_the_end, _plan, _next_turn, _others, _weight)
    found = next((found for fact in facts for found in fact(own, other, reader)), None)
    return found or likely_line(hidden, line_after(view, better, seed_of(view)))


def _fact(
    cause: Phrase, contrast: Phrase | None = None, lit: Iterable[Tile] = (), **values: object
) -> Reason:
    return contrasted(Kind.TRAIN, None, cause, contrast, lit, **values)


def _stopping(view: SeatView, worse: Move) -> Reason | None:
    if not isinstance(worse, Play):
        return None
    cause = translate("TrainReasons", "That keeps {tile} in hand as a sure play for a later turn.")
    return _fact(cause, None, [worse.tile], tile=worse.tile)


def _doubles(own: Choice, other: Choice, reader: int) -> Iterator[Reason]:
    if other.is_stranded_double and not own.is_stranded_double:
        cause = translate(
            "TrainReasons",
            "Nothing else in hand has {number} to cover {double}, so that means drawing.",
        )
        yield _fact(cause, None, [other.tile], number=a_number(other.opened), double=other.tile)
    if own.end not in own.after.doubles or own.tile == other.tile:
        return
    if own.followers and other.end not in other.after.doubles and not own.after.chaining:
        cover = min(own.followers, key=own.plan.__contains__)
        cause = translate("TrainReasons", "Then {cover} covers it: two tiles go in one turn.")
        yield _fact(cause, None, [cover], cover=cover)
    unseen = sum(own.opened in tile for tile in own.view.unseen)
    if own.is_stranded_double and unseen <= _FEW_UNSEEN and not own.after.first_turns_left:
        cause = translate(
            "TrainReasons",
            "Only %n tile(s) still out can cover it, and nobody may play elsewhere until then.",
            "",
            unseen,
        )
        yield _fact(cause, None, (tile for tile in own.before.table.tiles if own.opened in tile))


def _marker(own: Choice, other: Choice, reader: int) -> Iterator[Reason]:
    marked = OWN_TRAINS[own.view.seat] in own.before.markers
    if marked and own.is_on_own_train and not other.is_on_own_train:
        yield _fact(
            translate("TrainReasons", "That takes the marker off, so nobody else can play there.")
        )


def _weight_at_the_end(own: Choice, other: Choice, reader: int) -> Iterator[Reason]:
    sizes = own.before.hand_sizes
    seat = min(own.before.rules.others(own.view.seat), key=sizes.__getitem__)
    n = sizes[seat]
    if n > _NEARLY_OUT or own.cost <= other.cost:
        return
    if seat == reader:
        cause = translate(
            "TrainReasons",
            "You have only %n tile(s) left, and this sheds more dots: {dots}.",
            "",
            n,
        )
    else:
        cause = translate(
            "TrainReasons",
            "{name} has only %n tile(s) left, and this sheds more dots: {dots}.",
            "",
            n,
        )
    yield _fact(
        cause, _sheds_only(other), [own.tile], name=Seat(seat), dots=own.cost, rival=other.tile
    )


def _plan(own: Choice, other: Choice, reader: int) -> Iterator[Reason]:
    """Both moves leave as many tiles, so a longer train means fewer that need another way out."""
    plan, n = plan_of(own.view), len(own.plan)
    if n <= len(other.plan):
        return
    if own.is_on_own_train:
        cause = translate(
            "TrainReasons", "Then %n more tile(s) in hand can follow in a row, from {first}.", "", n
        )
    elif own.tile not in plan:
        cause = translate(
            "TrainReasons",
            "It is a spare tile: %n other(s) in hand can still go in a row, from {first}.",
            "",
            n,
        )
    else:
        cause = translate(
            "TrainReasons", "That keeps a train of %n tile(s) in hand, from {first}.", "", n
        )
    n = len(other.plan)
    if other.is_on_own_train and other.tile in plan[:1]:
        contrast = translate("TrainReasons", "Keep {rival} for a turn with nothing else to play.")
    elif n:
        contrast = translate(
            "TrainReasons", "The other move leaves a train of only %n tile(s).", "", n
        )
    else:
        contrast = translate("TrainReasons", "The other move leaves nothing for that train.")
    yield _fact(cause, contrast, own.plan, first=own.plan[0], rival=other.tile)


def _next_turn(own: Choice, other: Choice, reader: int) -> Iterator[Reason]:
    if own.next_plays and not other.next_plays:
        cause = translate("TrainReasons", "That leaves a place for {tile} next turn.")
        contrast = translate(
            "TrainReasons", "After the other move there is none that is sure to stay open."
        )
        yield _fact(cause, contrast, own.next_plays[:1], tile=own.next_plays[0])
    placed = [tile for tile in own.spares if own.opened in tile and not own.is_on_own_train]
    if placed and not any(other.opened in tile for tile in other.spares):
        cause = translate("TrainReasons", "It leaves {number} open there for a spare tile, {tile}.")
        yield _fact(cause, None, placed[:1], number=a_number(own.opened), tile=placed[0])
    waiting = [tile for tile in other.spares if other.covered in tile and tile in own.spares]
    if waiting and own.end is not other.end and not other.is_on_own_train:
        cause = translate("TrainReasons", "It keeps {number} open for a spare tile, {tile}.")
        yield _fact(cause, None, waiting[:1], number=a_number(other.covered), tile=waiting[0])


def _others(own: Choice, other: Choice, reader: int) -> Iterator[Reason]:
    stuck = other.host
    changes_it = own.end is not other.end and not other.tile.is_double
    if stuck is not None and changes_it and other.covered in own.before.lacking(stuck):
        if stuck == reader:
            cause = translate("TrainReasons", "It leaves your train on {number}, which you lack.")
        else:
            cause = translate(
                "TrainReasons", "It leaves {name}’s train on {number}, which {name} lacks."
            )
        tip = own.before.table.tips[other.end][0]
        yield _fact(cause, None, [tip], name=Seat(stuck), number=a_number(other.covered))
    if own.host is not None and other.host is None:
        yield _fact(
            translate(
                "TrainReasons",
                "That train is open only while its marker is on, so it is used first.",
            )
        )


def _weight(own: Choice, other: Choice, reader: int) -> Iterator[Reason]:
    if (n := own.cost) > other.cost:
        cause = translate(
            "TrainReasons", "It sheds %n dot(s), and every dot left in hand counts.", "", n
        )
        yield _fact(cause, _sheds_only(other), [own.tile], rival=other.tile)
    kept, given_up = (sum(map(own.before.rules.cost_of, each.spares)) for each in (own, other))
    if kept < given_up and own.plan:
        cause = translate(
            "TrainReasons", "The tiles that fit no train in hand then weigh {kept}, not {more}."
        )
        yield _fact(cause, None, own.spares, kept=kept, more=given_up)


def _sheds_only(other: Choice) -> Phrase:
    n = other.cost
    return translate("TrainReasons", "With {rival} it is only %n dot(s).", "", n)
