"""A first round, dealt so that a beginner meets each rule and goes out whatever they play."""

from collections.abc import Iterator

from dominoes.model.coach.naming import listed
from dominoes.model.learn.guides.script import Script, Step, habit_steps
from dominoes.model.levels import Level
from dominoes.model.phrases import translate
from dominoes.model.play.deals import Deal, Dealer
from dominoes.model.play.knowledge import SeatView
from dominoes.model.play.moves import Action, Move, Play
from dominoes.model.play.tiles import parse_tile
from dominoes.model.rules import DRAW
from dominoes.model.tile_words import suit_faced

_TILES = (
    "6-6 3-3 4-3 4-2 5-3 2-1 0-0 "  # Against Medium, whose replies never change.
    "3-0 6-3 1-1 5-4 3-1 2-0 6-5 "
    "6-4 5-5 6-2 3-2 5-1 1-0 4-0 2-2 6-1 5-0 4-1 4-4 6-0 5-2"
)


def _steps(view: SeatView, move: Move) -> Iterator[Step]:
    if not isinstance(move, Play):
        text = translate(
            "DrawScript",
            "None of your tiles fits. Click the face-down pile, the boneyard, to draw until one "
            "does.",
        )
        yield Step(text, move)
    elif len(view.hand) == 1:
        text = translate(
            "DrawScript",
            "Play your last tile to go out! That wins the round, and you score every dot left in "
            "Jack’s hand.",
        )
        yield Step(text, move)
    elif view.public.just_drew:
        text = translate(
            "DrawScript",
            "The tile that you drew fits: play {tile}. Each number is on seven tiles. Those still "
            "hidden, in the boneyard or in Jack’s hand, are called “unseen”.",
        )
        if move.tile.is_double:
            text = translate(
                "DrawScript",
                "You drew {tile}, and it fits. It is a double, so it will lie across the line. "
                "Play it.",
            )
        yield Step(text.fill(tile=move.tile), move)
    else:
        yield from _steps_with_a_tile(view, move)


def _steps_with_a_tile(view: SeatView, play: Play) -> Iterator[Step]:
    table = view.public.table
    numbers = sorted(set(table.open_ends.values()))
    text = translate(
        "DrawScript",
        "The ends of the line show {numbers}. A tile fits if one of its halves matches an end. "
        "Click your {tile}, or press Enter.",
    )
    yield Step(text.fill(numbers=listed([*map(suit_faced, numbers)]), tile=play.tile), play)
    if len(numbers) > 1 and len(table.plays_for(play.tile)) > 1:
        text = translate(
            "DrawScript",
            "Your {tile} fits both ends. Click it and then the end that you want, or use Enter "
            "and the arrow keys.",
        )
        yield Step(text.fill(tile=play.tile), play)
    if len(set(view.distinct_moves.values())) > 1:
        yield from habit_steps(view, play)
        text = translate(
            "DrawScript",
            "Not sure what to play? Press Hint, the light bulb at the top: it shows a good move, "
            "and says why.",
        )
        yield Step(text, tool="hint")
    text = translate(
        "DrawScript",
        "Play a raised tile. If you regret a move, Undo, the curved arrow at the top, takes it "
        "back.",
    )
    yield Step(text, tool="undo")
    if view.public.turns[-2].move is Action.DRAW:
        text = translate(
            "DrawScript",
            "Jack was stuck and had to draw. That is good for you: each tile drawn is one more to "
            "get rid of. Play a raised tile.",
        )
        yield Step(text)
    yield Step(
        translate(
            "DrawScript", "Your turn. Any tile that fits is raised above the others: play one."
        )
    )


SCRIPT = Script(
    rules=DRAW,
    dealer=Dealer("guided", (Deal.of(tuple(map(parse_tile, _TILES.split())), DRAW),)),
    invitation=translate("DrawScript", "New to dominoes? Learn in one guided round."),
    opening=translate("DrawScript", "Take turns with Jack, and be the first to run out of tiles."),
    waiting=translate("DrawScript", "Now it is Jack’s turn."),
    steps=_steps,
    conclusion=translate(
        "DrawScript",
        "The winner scores the dots left in the other hand. Rounds follow until one of you has "
        "100. Now you know how to play!",
    ),
    next_level=Level.EASY,
)
