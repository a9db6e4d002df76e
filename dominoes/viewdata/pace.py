"""Every duration in the game, in milliseconds."""

from dataclasses import astuple, dataclass

from dominoes.model.preferences import Speed

POINTS_LINGER = 1400  # Time to read them, so the same at every speed.
READING_TIME = 9000  # How long a passing notice stays.


@dataclass(frozen=True)
class Pace:
    glide: int = 340
    nudge: int = 120
    deal_stagger: int = 16
    tally: int = 520
    celebration: int = 2000
    before_opening: int = 1100
    before_jack_plays: int = 750
    between_seats: int = 950  # With four at the table, so that each play can be followed.
    between_draws: int = 230

    @classmethod
    def at(cls, speed: Speed) -> "Pace":
        factor = {Speed.RELAXED: 1.6, Speed.NORMAL: 1, Speed.FAST: 0.5, Speed.NONE: 0}[speed]
        return cls(*(round(duration * factor) for duration in astuple(cls())))
