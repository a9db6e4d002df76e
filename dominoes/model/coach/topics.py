"""The ideas that the coach teaches. Each has a lesson, and each reason belongs to one."""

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
    OWN_END = "own-end"
    SAFE_COUNT = "safe-count"

    @property
    def label(self) -> Phrase:
        return _WORDS[self][0]

    @property
    def habit(self) -> Phrase:
        """What to do about it, in one sentence."""
        return _WORDS[self][1]


_WORDS = {
    Topic.HEAVY_TILES: (
        translate("Topics", "Heavy tiles early"),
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
            "When you count, leave out the numbers that the next player was stuck on.",
        ),
    ),
    Topic.DOUBLES: (
        translate("Topics", "Doubles", "tiles with two equal halves"),
        translate("Topics", "Play your doubles while you can."),
    ),
    Topic.WHICH_END: (
        translate("Topics", "Which end to cover"),
        translate("Topics", "Leave ends that suit your hand and not an opponent’s."),
    ),
    Topic.COUNTING: (
        translate("Topics", "Counting a number"),
        translate("Topics", "Leave the ends that the fewest unseen tiles fit."),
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
    Topic.OWN_END: (
        translate("Topics", "An end of your own"),
        translate("Topics", "When you hold all that is left of a number, keep that number open."),
    ),
    Topic.SAFE_COUNT: (
        translate("Topics", "A safe count", "the sum of the ends in Fives"),
        translate("Topics", "Leave the count on which the fewest unseen tiles can score."),
    ),
}
