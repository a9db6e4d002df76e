"""What each seat and side is called, for one viewer."""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QCoreApplication

from dominoes.controller.words.wording import isolated, joined, sentence, translated
from dominoes.model.phrases import Phrase
from dominoes.model.play.action_words import ACTION_WORDS
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import Action
from dominoes.model.play.players import Computer, Person, Players, computer_names
from dominoes.model.play.public import with_item
from dominoes.model.play.seated_match import SeatedMatch


def seat_names(players: Players) -> tuple[str, ...]:
    """Each seat's name, ready to go into text. No two are alike."""
    computers = computer_names(players)
    unnamed = QCoreApplication.translate("Names", "Player {number}")
    names = [
        isolated(player.name) or unnamed.format(number=number)
        if isinstance(player, Person)
        else next(computers)
        for number, player in enumerate(players, 1)
    ]
    return tuple(
        name if names.count(name) == 1 else f"{name} ({number})"
        for number, name in enumerate(names, 1)
    )


@dataclass(frozen=True)
class Names:
    """The only person at this computer is "you". People who share one go by their names."""

    seated: SeatedMatch | SeatedView
    viewer: int

    def is_you(self, seat: int) -> bool:
        return seat == self.you

    def is_yours(self, side: int) -> bool:
        return any(map(self.is_you, self.seated.match.rules.seats_of(side)))

    def of(self, seat: int) -> str:
        """The name for a plate or a heading. In a sentence, "you" needs a wording of its own."""
        if self.is_you(seat):
            return QCoreApplication.translate("Names", "You")
        return self._names[seat]

    def of_side(self, side: int) -> str:
        seats = self.seated.match.rules.seats_of(side)
        return joined(map(self.of, sorted(seats, key=self.is_you, reverse=True)))

    def sentence(self, phrase: Phrase) -> str:
        """A refusal of the model's, with its seats named."""
        return sentence(phrase.naming(self._names.__getitem__))

    def did(self, seat: int, action: Action) -> str:
        """The sentence that says that the seat took that action."""
        words = ACTION_WORDS[action]
        phrase = words.by_you if self.is_you(seat) else words.by_other
        return f"{translated(phrase.fill(name=self.of(seat)))}."

    @cached_property
    def seats(self) -> tuple[int, ...]:
        """The seats in the order of play, from the viewer."""
        return self.viewer, *self.seated.match.rules.others(self.viewer)

    @cached_property
    def sides(self) -> tuple[int, ...]:
        """The sides in the order of play, from the viewer's."""
        return tuple(dict.fromkeys(map(self.seated.match.rules.side_of, self.seats)))

    @cached_property
    def you(self) -> int | None:
        here = self.seated.people_here
        return here[0] if len(here) == 1 else None

    @cached_property
    def _names(self) -> tuple[str, ...]:
        """Each seat's name. A computer that plays in the viewer's place goes by its level."""
        players = self.seated.players
        if isinstance(own := players[self.viewer], Computer) and not self.seated.people:
            players = with_item(players, self.viewer, Person(translated(own.level.label)))
        return seat_names(players)
