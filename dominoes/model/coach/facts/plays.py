"""A better play and a worse one, side by side."""

from dominoes.model.coach.aftermath import Aftermath
from dominoes.model.coach.effects import Difference
from dominoes.model.coach.reason import Kind, Reason, contrasted
from dominoes.model.coach.topics import Topic
from dominoes.model.phrases import Phrase

# The least by which a fact must move a chance, or a number of tiles, to be a cause.
_CHANCE, _TILES = 0.04, 0.3


def clearly_fewer(fewer: int, more: int) -> bool:
    """Seven tiles against eight is true, and the cause of nothing."""
    return fewer < more and 4 * fewer <= 3 * more


class Plays:
    def __init__(self, better: Aftermath, worse: Aftermath, difference: Difference) -> None:
        self.better, self.worse, self.difference = better, worse, difference
        self.hidden = better.hidden
        self.numbers_lost = better.numbers - worse.numbers  # From the hand, by the worse play.

    def squeezes(self, seat: int) -> bool:
        """Whether the seat is clearly shorter of tiles for the ends after the better play."""
        better, worse = self.better, self.worse
        likelier = better.stuck(seat) - worse.stuck(seat)
        fewer = worse.expected_fits(seat) - better.expected_fits(seat)
        return likelier >= _CHANCE or (likelier >= 0 and fewer >= _TILES)

    def reason(
        self, kind: Kind, topic: Topic, merit: Phrase, fault: Phrase, **values: object
    ) -> Reason:
        return contrasted(kind, topic, merit, fault, rival=self.worse.name, **values)
