"""The name and the sentence of each habit. Old records also name three that are in no course."""

from enum import StrEnum

from dominoes.model.phrases import Phrase, translate


class Topic(StrEnum):
    """The values are stored in records, so they never change."""

    HEAVY_TILES = "heavy-tiles"
    SPREAD = "spread"
    READING_DRAWS = "reading-draws"
    DOUBLES = "doubles"
    WHICH_END = "which-end"
    COUNTING = "counting"
    BLOCKING = "blocking"
    FIVES_COUNT = "fives-count"
    FREE_DRAWS = "free-draws"
    PARTNER = "partner"
    SAFE_COUNT = "safe-count"
    NEXT_PLAY = "next-play"
    CLOSING = "closing"
    LONGEST_TRAIN = "longest-train"
    SPARE_TILES = "spare-tiles"
    COVERED_DOUBLE = "covered-double"
    MARKER = "marker"

    @property
    def label(self) -> Phrase:
        return _WORDS[self][0]

    @property
    def habit(self) -> Phrase:
        """What to do about it, in one sentence."""
        return _WORDS[self][1]


COUNTED = Topic.COUNTING, Topic.NEXT_PLAY, Topic.READING_DRAWS  # They count unseen tiles.
_WORDS = {
    Topic.HEAVY_TILES: (
        translate("Topics", "Heavy tiles"),
        translate("Topics", "When two plays are otherwise as good, play the heavier tile."),
    ),
    Topic.SPREAD: (
        translate("Topics", "A spread of numbers"),
        translate("Topics", "Keep many different numbers in your hand."),
    ),
    Topic.READING_DRAWS: (
        translate("Topics", "What a draw reveals", "drawing a tile"),
        translate(
            "Topics",
            "Leave open a number that the next player was stuck on: its unseen tiles don’t count.",
        ),
    ),
    Topic.DOUBLES: (
        translate("Topics", "Doubles", "tiles with two equal halves"),
        translate("Topics", "Play your doubles while you can."),
    ),
    Topic.WHICH_END: (
        translate("Topics", "Which end to cover"),
        translate("Topics", "Leave an end that one of your own tiles fits."),
    ),
    Topic.COUNTING: (
        translate("Topics", "Counting a number"),
        translate(
            "Topics",
            "Count the unseen tiles of each number, and leave open the numbers with the fewest.",
        ),
    ),
    Topic.BLOCKING: (
        translate("Topics", "Blocking on purpose"),
        translate("Topics", "Block the round when your side has fewer dots, and only then."),
    ),
    Topic.FIVES_COUNT: (
        translate("Topics", "The count in Fives"),
        translate("Topics", "Add up the ends for each tile that fits, and take the most points."),
    ),
    Topic.FREE_DRAWS: (
        translate("Topics", "Free draws", "drawing by choice, when a tile fits"),
        translate(
            "Topics",
            "When nothing scores, take a free draw, unless an opponent is down to two tiles.",
        ),
    ),
    Topic.PARTNER: (
        translate("Topics", "Reading a partner"),
        translate("Topics", "Watch what your partner plays and passes on."),
    ),
    Topic.SAFE_COUNT: (
        translate("Topics", "A safe count", "the sum of the ends in Fives"),
        translate("Topics", "Leave the count on which the fewest unseen tiles can score."),
    ),
    Topic.NEXT_PLAY: (
        translate("Topics", "Your next play"),
        translate(
            "Topics",
            "Look one turn ahead: keep a tile that can then leave a number with few unseen tiles.",
        ),
    ),
    Topic.CLOSING: (
        translate("Topics", "When to close", "to block the round"),
        translate(
            "Topics", "Close the round when you would keep five dots or fewer, and only then."
        ),
    ),
    Topic.LONGEST_TRAIN: (
        translate("Topics", "Your longest train"),
        translate(
            "Topics", "Line up the longest row that fits your train, and keep those tiles for it."
        ),
    ),
    Topic.SPARE_TILES: (
        translate("Topics", "Spare tiles first"),
        translate("Topics", "Play the tiles that are not in your row first, on other trains."),
    ),
    Topic.COVERED_DOUBLE: (
        translate("Topics", "Two tiles in a turn"),
        translate("Topics", "Play a double when you hold a tile that covers it."),
    ),
    Topic.MARKER: (
        translate("Topics", "Your marker"),
        translate("Topics", "When your train has a marker, play there to take it off."),
    ),
}
