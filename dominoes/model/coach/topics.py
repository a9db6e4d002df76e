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
        translate("Topics", "Play your heavy tiles early."),
    ),
    Topic.SPREAD: (
        translate("Topics", "A spread of numbers"),
        translate("Topics", "Keep many different numbers in your hand."),
    ),
    Topic.READING_DRAWS: (
        translate("Topics", "What a draw reveals", "drawing a tile"),
        translate("Topics", "Leave open the numbers that an opponent was stuck on."),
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
        translate("Topics", "Count the tiles that are still out before you play."),
    ),
    Topic.BLOCKING: (
        translate("Topics", "Blocking on purpose"),
        translate("Topics", "Block the round when your side has fewer dots, and only then."),
    ),
    Topic.FIVES_COUNT: (
        translate("Topics", "The count in Fives"),
        translate("Topics", "Add up the ends: take your points and leave none in reply."),
    ),
    Topic.FREE_DRAWS: (
        translate("Topics", "Free draws", "drawing by choice, when a tile fits"),
        translate("Topics", "Weigh a free draw before you play a tile."),
    ),
    Topic.PARTNER: (
        translate("Topics", "Reading a partner"),
        translate("Topics", "Watch what your partner plays and passes on."),
    ),
}
