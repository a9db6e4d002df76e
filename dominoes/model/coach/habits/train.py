"""The habits of Mexican Train."""

from dataclasses import replace

from dominoes.model.coach.habits.counts import kept
from dominoes.model.coach.habits.draw import why_heavy
from dominoes.model.coach.habits.habit import Course, Habit, Merits, Wording, play_habit
from dominoes.model.coach.habits.rows import own_row, row_from
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, Move, Play
from dominoes.model.play.tiles import Tile, Tiles, fitting
from dominoes.model.play.train_round import as_train
from dominoes.model.tile_words import called

NO_ROW_LEFT = translate("Habits", "After {rival}, none of your tiles fits your train.")
PLAY_THE_DOUBLE = translate("Reasons", "A double fits only one number: play it while you can.")


def _is_on_own_train(view: SeatView, play: Play) -> bool:
    return play.end is OWN_TRAINS[view.seat]


def row_after(view: SeatView, play: Play) -> Tiles:
    """The tiles kept that can follow one another on the seat's train.

    A double on another train takes its cover with it: the one that the row misses least.
    """
    number = view.public.table.with_play(play).open_ends[OWN_TRAINS[view.seat]]
    hand = kept(view, play)
    covers = [] if _is_on_own_train(view, play) else _covers(view, play)
    hands = [[tile for tile in hand if tile != cover] for cover in covers] or [hand]
    return max((row_from(tuple(each), number, view.public.rules.blank) for each in hands), key=len)


def _row_shown(view: SeatView, play: Play) -> Tiles:
    """The row after the play. Of equally long ones it is the planned row, if that is left."""
    row, planned = row_after(view, play), own_row(view)
    if _is_on_own_train(view, play):
        rest = planned[1:] if planned[:1] == (play.tile,) else ()
    else:
        rest = () if play.tile in planned or play.tile.is_double else planned
    return rest if len(rest) == len(row) else row


def _changes_row(view: SeatView, play: Play) -> bool:
    """Whether a tile of the planned row goes elsewhere, and another row is as long."""
    is_taken = play.tile in own_row(view) and not _is_on_own_train(view, play)
    return is_taken and not _tiles_lost(view, play)


_OTHER_ROW = translate("Habits", "You have as long a row without it, starting with {first}.")


def _tiles_lost(view: SeatView, play: Play) -> int:
    """By how many tiles the play shortens the train that the hand can make."""
    return max(len(own_row(view)) - len(row_after(view, play)) - _is_on_own_train(view, play), 0)


def _loses_only_its_cover(view: SeatView, play: Play) -> bool:
    """Whether a double shortens the row by just the tiles that go in its turn, which is no loss."""
    is_elsewhere, gone = not _is_on_own_train(view, play), 1 + (play.tile in own_row(view)[-1:])
    return is_elsewhere and bool(_covers(view, play)) and 0 < _tiles_lost(view, play) <= gone


def _train_merits(view: SeatView) -> Merits:
    """Stopping a chain is worse than any play that keeps the row whole."""
    plays = (play for play in view.plays if not _loses_only_its_cover(view, play))
    merits: dict[Move, int] = {play: -_tiles_lost(view, play) for play in plays}
    return merits | {Action.STOP: -1} if Action.STOP in view.legal_moves else merits


def _row_given_up(view: SeatView, worse: Move) -> Phrase:
    if not isinstance(worse, Play):
        return translate("Habits", "Stopping keeps tiles in your hand that could go now.")
    size = len(row_after(view, worse))
    if not size:
        return NO_ROW_LEFT
    if _is_on_own_train(view, worse):
        return translate("Habits", "{rival} begins a row of only %n tile(s).", "", size + 1)
    return translate("Habits", "{rival} cuts your row to %n tile(s).", "", size)


def _why_line_up(view: SeatView, better: Move, worse: Move) -> Wording:
    if not isinstance(better, Play):  # Only against a play that breaks the row.
        cause = translate("Habits", "That keeps your row whole for later turns.")
        return Wording(cause, _row_given_up(view, worse), {})
    size = len(row := _row_shown(view, better))
    contrast = _row_given_up(view, worse)
    if not row and worse is Action.STOP and better.tile.is_double:  # A draw follows it.
        cause = PLAY_THE_DOUBLE
    elif not row and worse is Action.STOP:
        cause = translate("Habits", "That is one more tile out of your hand this turn.")
    elif not row and better.tile.is_double:
        cause = translate("Habits", "No other tile of yours fits your train.")
    elif not row:
        cause = translate(
            "Habits", "No other tile of yours fits your train, so use this one to change its end."
        )
        contrast = translate("Habits", "{rival} leaves the end of your train as it is.")
    elif _is_on_own_train(view, better) and size == 1 and row[0].is_double:
        cause = translate("Habits", "It makes a place for {first}.")
    elif _is_on_own_train(view, better):  # The next hint may choose another row, or stop short.
        cause = translate("Habits", "It begins a row of %n tile(s) in your hand.", "", size + 1)
    elif _changes_row(view, better):
        cause = _OTHER_ROW
    elif row[1:]:
        cause = translate(
            "Habits",
            "That keeps your row of %n tile(s) for later, starting with {first}.",
            "",
            size,
        )
    else:
        cause = translate("Habits", "That keeps {first} for your train.")
    values = {"first": called(row[0])} if row else {}
    return Wording(cause, contrast, values, row)


LINE_UP_TRAIN = Habit(Topic.LONGEST_TRAIN, _train_merits, _why_line_up)


def row_continued(view: SeatView, move: Move) -> Reason | None:
    """The reason for a play that begins a longest row, even if every other play does so too."""
    if not (isinstance(move, Play) and _is_on_own_train(view, move) and row_after(view, move)):
        return None
    if _tiles_lost(view, move):
        return None
    return replace(LINE_UP_TRAIN.reason(view, move, move), contrast=None)


def _sheds_spare(view: SeatView, play: Play) -> bool | None:
    """Whether the play is on another train. None if it breaks the row."""
    return None if _tiles_lost(view, play) else not _is_on_own_train(view, play)


def _why_spare(view: SeatView, better: Play, worse: Play) -> Wording:
    row = _row_shown(view, better)
    cause = translate("Habits", "It is a spare tile. Keep {first} for your train.")
    if _changes_row(view, better):
        cause = _OTHER_ROW
    contrast = translate("Habits", "{rival} could wait, and this place for {tile} may not last.")
    if worse.tile == better.tile:
        contrast = translate("Habits", "{rival} passes up the other place, which may not last.")
    elif OWN_TRAINS[view.seat] in as_train(view.public).markers:  # Then neither place is safe.
        contrast = translate("Habits", "{rival} keeps {tile}, whose place may not last.")
    values = {"tile": called(better.tile), "first": called(row[0])}
    return Wording(cause, contrast, values, row)


SPARES_FIRST = play_habit(Topic.SPARE_TILES, _sheds_spare, _why_spare)


def _covers(view: SeatView, play: Play) -> list[Tile]:
    """The tiles kept that cover the play, if it is a double."""
    return fitting(kept(view, play), play.tile) if play.tile.is_double else []


def why_covered(view: SeatView, double: Play) -> Phrase:
    """A cover is named only if there is no other, since the next hint chooses among them."""
    cover, *others = _covers(view, double)
    if others:
        return translate("Habits", "You can cover it, so two tiles go in one turn.")
    said = translate("Habits", "Then cover it with {cover}: two tiles go in one turn.")
    return said.fill(cover=cover)


def gains_only_a_double(view: SeatView, double: Move, worse: Move | None) -> bool:
    """Whether a double on the seat's train, once covered, leaves no more of a row than `worse`."""
    if not (isinstance(double, Play) and _is_on_own_train(view, double) and _covers(view, double)):
        return False
    if as_train(view.public).lays_chain or (isinstance(worse, Play) and _covers(view, worse)):
        return False
    other = row_after(view, worse) if isinstance(worse, Play) else ()
    return len(row_after(view, double)[1:]) <= len(other)


def _why_double(view: SeatView, better: Play, worse: Play) -> Wording:
    cause, covers = why_covered(view, better), _covers(view, better)
    contrast = translate("Habits", "{rival} passes up two tiles at once: {tile} and its cover.")
    is_shorter = _tiles_lost(view, worse) > _tiles_lost(view, better)
    if is_shorter and not gains_only_a_double(view, better, worse):
        contrast = _row_given_up(view, worse)
    values = {"tile": called(better.tile), "cover": covers[0]}
    return Wording(cause, contrast, values, [better.tile, *covers])


DOUBLE_AND_COVER = play_habit(
    Topic.COVERED_DOUBLE, lambda view, play: bool(_covers(view, play)), _why_double
)


def _rest_of_chain(view: SeatView, play: Play) -> Tiles:
    """The row that can follow the play in the same turn."""
    goes_on = _is_on_own_train(view, play) and as_train(view.public).lays_chain
    return row_after(view, play) if goes_on else ()


def _dots_shed(view: SeatView, play: Play) -> int:
    return sum(map(view.public.rules.cost_of, (play.tile, *_rest_of_chain(view, play))))


def _why_heavy(view: SeatView, better: Play, worse: Play) -> Wording:
    if not (rest := _rest_of_chain(view, better)):
        return why_heavy(view, better, worse)
    cause = translate(
        "Habits", "It begins a heavy row, of {own} dots: dots left count against you."
    )
    own, other = _dots_shed(view, better), _dots_shed(view, worse)
    contrast = translate("Habits", "With {rival} you can shed only %n dot(s) this turn.", "", other)
    return Wording(cause, contrast, {"own": own}, [better.tile, *rest])


SHED_HEAVY = play_habit(Topic.HEAVY_TILES, _dots_shed, _why_heavy)


def _takes_marker_off(view: SeatView, play: Play) -> bool | None:
    """None for a double with no cover, after which the marker may go straight back on."""
    takes_off = _is_on_own_train(view, play) and play.end in as_train(view.public).markers
    return None if takes_off and play.tile.is_double and not _covers(view, play) else takes_off


def _why_marker(_view: SeatView, _better: Play, _worse: Play) -> Wording:
    cause = translate("Habits", "That takes your marker off, so your train is your own again.")
    contrast = translate("Habits", "{rival} leaves your marker on, so others can use your train.")
    return Wording(cause, contrast, {})


MARKER_OFF = play_habit(Topic.MARKER, _takes_marker_off, _why_marker)


COURSE = Course(
    habits=(LINE_UP_TRAIN, SPARES_FIRST, DOUBLE_AND_COVER, SHED_HEAVY, MARKER_OFF),
    precedence=(LINE_UP_TRAIN, MARKER_OFF, SPARES_FIRST, DOUBLE_AND_COVER, SHED_HEAVY),
)
