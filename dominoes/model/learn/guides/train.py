"""A first round of Mexican Train: whoever follows the guide meets each rule and goes out."""

from collections.abc import Iterator

from dominoes.model.learn.guides.script import BEGINNER, Script, Step, advised
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.deals import Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import OWN_TRAINS, Action, End, Move, Play
from dominoes.model.play.train_round import as_train
from dominoes.model.rules import TRAIN

_OWN = OWN_TRAINS[BEGINNER]


def _steps(view: SeatView, move: Move) -> Iterator[Step]:
    if move is Action.DRAW:
        text = translate(
            "TrainScript", "Nothing fits a train that is open to you. Click the boneyard to draw."
        )
        if as_train(view.public).uncovered:
            text = translate(
                "TrainScript", "You cannot cover the double. Click the boneyard to draw."
            )
        yield Step(text, move)
    elif not isinstance(move, Play):
        text = translate(
            "TrainScript",
            "You can draw no more this turn, so pass. That leaves a marker on your train, and the "
            "others may play there.",
        )
        yield Step(text, move)
    elif len(view.hand) == 1:
        text = translate("TrainScript", "Play your last tile to go out. That ends the round.")
        yield Step(text, move)
    elif as_train(view.public).uncovered:
        text = translate(
            "TrainScript", "A double must be covered before anyone plays elsewhere. Play {tile}."
        )
        yield Step(text.fill(tile=move.tile), move)
    else:
        yield from (Step(text.fill(tile=move.tile), move) for text in _rules_shown(view, move))
        yield advised(view, move)


def _rules_shown(view: SeatView, play: Play) -> Iterator[Phrase]:
    if play.end is _OWN and _OWN in as_train(view.public).markers:
        yield translate("TrainScript", "Play {tile} on your own train, and your marker comes off.")
    if play.tile.is_double:
        yield translate("TrainScript", "Play the double {tile}. You then go again, to cover it.")
    if play.end is _OWN:
        yield translate(
            "TrainScript",
            "Every train starts from the engine, 9-9. Yours is the lowest lane. Click {tile} and "
            "then your train, or press Enter twice.",
        )
        yield translate(
            "TrainScript",
            "Play {tile} on your train. Tiles that can follow it are your “row”: drag them into "
            "the dashed tray.",
        )
    elif play.end is End.MEXICAN:
        yield translate(
            "TrainScript",
            "The Mexican train is open to all. Play {tile} there: it is “spare”, as your row does "
            "not need it.",
        )
    else:
        yield translate(
            "TrainScript",
            "The locomotive is a marker: that train’s owner passed, so it takes tiles that you can "
            "spare. Play {tile} there.",
        )


_WAITING = translate("TrainScript", "Now the others play. Watch where their tiles go.")
SCRIPT = Script(
    rules=TRAIN.with_house({"players": 3, "set": 9}),
    dealer=Dealer("guided-78"),
    invitation=translate("TrainScript", "New to Mexican Train? Learn it in one guided round."),
    opening=_WAITING,
    waiting=_WAITING,
    steps=_steps,
    conclusion=translate(
        "TrainScript",
        "Everyone scores the dots left in their hand, and the lowest total wins. The next round "
        "starts from 8-8. Now you know how to play!",
    ),
)
