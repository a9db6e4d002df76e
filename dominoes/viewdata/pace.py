"""Every duration in the game, in milliseconds."""

from dataclasses import astuple, dataclass

from dominoes.model.preferences import Speed

LANDING = 0.66  # The share of a glide after which the tile seems to have arrived.
POINTS_LINGER = 1400  # Time to read them, so the same at every speed.
CURTAIN_QUIET = 1000  # Without input, before a key may lift the curtain or start a match.
SKIPPING = 2000  # After Enter has skipped a pause, the next one is taken for another skip.
STALE_INPUT = 250  # After a match replaces an empty table, input was meant for the empty one.
IMAGINED_MOVE = 1100  # How long each move of a line that is played out stays.
READING_TIME = 9000  # How long a passing notice stays.


@dataclass(frozen=True)
class Pace:
    glide: int = 340
    nudge: int = 120
    deal_stagger: int = 16
    dealing: int = 560  # At most, for a large set.
    tally: int = 520
    celebration: int = 2000
    before_opening: int = 1100
    before_jack_plays: int = 750
    between_seats: int = 660  # With more than two at the table.
    between_trains: int = 900  # A play may be in any lane, and must be found.
    after_no_play: int = 420  # After a pass, and before the same seat plays again.
    between_draws: int = 230

    @classmethod
    def at(cls, speed: Speed) -> "Pace":
        factor = {Speed.RELAXED: 1.6, Speed.NORMAL: 1, Speed.FAST: 0.5, Speed.NONE: 0}[speed]
        return cls(*(round(duration * factor) for duration in astuple(cls())))
