"""A first round of Partners, dealt so that whoever follows the guide meets each rule and wins."""

from collections.abc import Iterator

from dominoes.model.coach.habits.counts import left_open
from dominoes.model.coach.naming import instruction, numbers_faced
from dominoes.model.learn.guides.script import Script, Step, advised, habit_steps
from dominoes.model.phrases import Seat, translate
from dominoes.model.play.deals import Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Move, Play
from dominoes.model.rules import PARTNERS


def _steps(view: SeatView, move: Move) -> Iterator[Step]:
    if not isinstance(move, Play):
        text = translate("PartnersScript", "Nothing fits, and nobody draws in Partners, so pass.")
        yield Step(text, move)
    elif len(view.hand) == 1:
        text = translate(
            "PartnersScript", "Play your last tile to go out. That wins the round for you both."
        )
        yield Step(text, move)
    else:
        yield from _steps_with_a_tile(view, move)


def _steps_with_a_tile(view: SeatView, play: Play) -> Iterator[Step]:
    public, order = view.public, instruction(view.public, play)
    next_seat, partner, _ = public.rules.others(view.seat)
    text = translate(
        "PartnersScript",
        "{name}, opposite you, is your partner: if either of you goes out, you both win. Play "
        "goes to the right. {instruction}",
    )
    yield Step(text.fill(name=Seat(partner), instruction=order), play)
    if left_open(view, play) <= (lacked := public.passed_on(next_seat)):
        text = translate(
            "PartnersScript",
            "{name} passed on {numbers}, and will pass again if the ends show nothing else. "
            "Each seat’s plate remembers its passes. {instruction}",
        )
        yield Step(
            text.fill(name=Seat(next_seat), numbers=numbers_faced(lacked), instruction=order), play
        )
    text = translate(
        "PartnersScript",
        "Each number is on seven tiles. There is no boneyard: those that you cannot see, called "
        "“unseen”, are all in the others’ hands. {instruction}",
    )
    yield Step(text.fill(instruction=order), play)
    yield from habit_steps(view, play)
    yield advised(view, play)


SCRIPT = Script(
    rules=PARTNERS,
    dealer=Dealer("guided-1556"),
    invitation=translate("PartnersScript", "New to Partners? Learn it in one guided round."),
    opening=translate("PartnersScript", "Two against two. Whoever holds 6-6 opens."),
    waiting=translate("PartnersScript", "Now the others play. Watch who passes."),
    steps=_steps,
    conclusion=translate(
        "PartnersScript",
        "The winning pair scores the dots left in the other pair’s hands. If nobody can play, the "
        "pair with fewer dots wins. Now you know Partners!",
    ),
)
