"""What Plan for me says. Its first number is always the number of tiles in the tray."""

from dominoes.controller.train.advice import Advice, after_plays
from dominoes.model.coach.naming import instruction, joined
from dominoes.model.coach.train.waiting import why_shorter, why_wait
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.moves import OWN_TRAINS
from dominoes.model.play.train_round import as_train
from dominoes.model.tile_words import suit


def plan_words(advice: Advice) -> Phrase:
    view, size = advice.view, len(advice.planned)
    if advice.better:
        first = translate("PlanWords", "Expert would do that before playing on your own train.")
        return joined(instruction(view.public, advice.better), first)
    if not advice.has_fit:
        said = translate("PlanWords", "Your train takes {number}, and you have none.")
        return said.fill(number=suit(advice.numbers[0]))
    why = why_shorter(view, advice.row).cause if advice.is_shorter else None
    if advice.held_back:
        return joined(_how_many_now(size), why or why_wait(view, advice.planned))
    said = translate("PlanWords", "The planned train has %n tile(s).", "", size)
    if not advice.is_due:
        guide = translate("PlanWords", "It is only a guide: on some turns another move is better.")
        return joined(said, why or guide)
    said = joined(said, why) if why else said
    doubles = as_train(after_plays(view.public, advice.plays)).doubles
    if size < len(view.hand) and OWN_TRAINS[view.seat] in doubles:
        risk = translate(
            "PlanWords", "You cannot cover {tile}: it is worth laying, but risks your marker."
        )
        return joined(said, risk.fill(tile=advice.planned[-1]))
    return said


def _how_many_now(size: int) -> Phrase:
    if not size:
        return translate("PlanWords", "It is best to stop here.")
    return translate("PlanWords", "Lay only %n tile(s) now.", "", size)
