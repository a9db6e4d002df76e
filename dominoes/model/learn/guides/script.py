"""What a guided round is made of, and how its next step is chosen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from dominoes.model.coach.blocks import why_block
from dominoes.model.coach.endings import finish
from dominoes.model.coach.families import course_of
from dominoes.model.coach.hints import Hint, hint, offers_choice
from dominoes.model.coach.naming import instruction, joined
from dominoes.model.coach.reason import Reason
from dominoes.model.coach.topics import COUNTED, Topic
from dominoes.model.levels import Level
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.deals import Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.match import Match
from dominoes.model.play.moves import Move
from dominoes.model.play.round import Round
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import RuleSet, recommended_target

BEGINNER = 0  # Medium has the other seats.


class Step(NamedTuple):
    """A sentence, and what it points at."""

    text: Phrase
    move: Move | None = None
    lit: frozenset[Tile] = frozenset()
    tool: str = ""  # A button on the toolbar: "hint" or "undo".
    counts_unseen: bool = False  # Whether the ends show their unseen tiles.


@dataclass(frozen=True)
class Script:
    """The deal and the words of a guided round. Its moves are those of the game's habits."""

    rules: RuleSet
    dealer: Dealer
    invitation: Phrase
    opening: Phrase  # Until the beginner's first turn.
    waiting: Phrase  # At the others' later turns.
    # The steps that apply, most urgent first, given the move that the habits pick.
    steps: Callable[[SeatView, Move], Iterator[Step]]
    conclusion: Phrase
    # The answer to a move of the beginner's, if it needs one.
    reply: Callable[[SeatView, Move], Phrase | None] = lambda _view, _move: None
    next_level: Level | None = None  # Of the match that follows, in place of the chosen level.

    def match(self) -> Match:
        return Match.start(self.rules, recommended_target(self.rules), self.dealer)

    def step(self, state: Round) -> Step:
        """What to say here. A reply stands until the beginner moves again."""
        earlier = list(_turns_taken(state))
        reply = self.reply(*earlier[-1]) if earlier else None
        if state.to_move != BEGINNER or state.public.awaits_forced_opening:
            text = reply or (self.waiting if earlier else self.opening)
            return Step(text, tool="undo" if reply else "")
        step = self._first_untaught([*(view for view, _ in earlier), state.view(BEGINNER)])
        return step._replace(text=joined(reply, step.text), tool="undo") if reply else step

    def hint(self, view: SeatView) -> Hint:
        """The guide's own move, with its habit. Expert's could argue with the guide."""
        if not offers_choice(view):
            return hint(view)
        course = course_of(self.rules)
        move = course.picks(view)[0]
        alike = Reason(translate("Guide", "By the habits, no other move is better."))
        reason = finish(view, move) or why_block(view, move) or course.advice(view, move) or alike
        return Hint(move, reason, joined(instruction(view.public, move), reason.cause))

    def _first_untaught(self, turns: list[SeatView]) -> Step:
        """The last turn's first step that no earlier turn has given, or else its last step."""
        taught: set[str] = set()
        for view in turns:
            for step in self.steps(view, course_of(self.rules).picks(view)[0]):
                if step.text.template not in taught:
                    break
            taught.add(step.text.template)
        return step


def advised(view: SeatView, move: Move) -> Step:
    """Tell the beginner to make the move, with the reason of the habit that picks it, if any."""
    text = instruction(view.public, move)
    if why := why_block(view, move) or course_of(view.public.rules).advice(view, move):
        return Step(joined(text, why.cause), move, why.tiles, counts_unseen=why.topic in COUNTED)
    return Step(text, move)


def habit_steps(view: SeatView, move: Move) -> Iterator[Step]:
    """State the habit that picks the move, if one does."""
    if (why := course_of(view.public.rules).advice(view, move)) and why.topic:
        step = advised(view, move)
        lead = translate("Guide", "Here is a habit that wins.")
        if why.topic is Topic.COUNTING and view.public.drawable:
            lead = translate("Guide", "Here is a habit that makes Jack draw.")
        text = translate("Guide", "{lead} {habit} {advice}", "three whole sentences")
        yield step._replace(text=text.fill(lead=lead, habit=why.topic.habit, advice=step.text))


def _turns_taken(state: Round) -> Iterator[tuple[SeatView, Move]]:
    """Each move of the beginner's but a forced opening, with what they saw before it."""
    earlier = state.rewound(0)
    for move in state.public.moves:
        if earlier.to_move == BEGINNER and not earlier.public.awaits_forced_opening:
            yield earlier.view(BEGINNER), move
        earlier = earlier.play(move)
