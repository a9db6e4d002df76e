"""Compare the two results of the same deals, played once from each seat."""

from dominoes.controller.words.names import Names
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.points import Scores
from dominoes.model.play.seated_match import SeatedMatch


def comparison(seated: SeatedMatch, first: Scores) -> Phrase | None:
    """The two results in words, or nothing. `first` is how the match from the other seat ended."""
    names = Names(seated, seated.owner)
    before, now = ([scores[s] for s in names.sides] for scores in (first, seated.match.scores))
    if len(names.sides) > 2:  # No two sides have held the same pair of hands.
        text = translate(
            "BothSeats", "You scored {first} on these deals, and {second} from this seat."
        )
        return None if seated.is_shared else text.fill(first=before[0], second=now[0])
    own, other = before[0] + now[0], before[1] + now[1]
    if seated.is_shared:
        results = translate("BothSeats", "These deals ended {first}, and {second} once swapped.")
        total = translate("BothSeats", "Over both matches: {side} {own}, {rivals} {other}.")
    else:
        sign = -1 if seated.match.rules.lowest_wins else 1
        won = (sign * (scores[0] - scores[1]) > 0 for scores in (before, now))
        results, total = _your_results(*won), _your_total(sign * (own - other))
    side, rivals = map(names.of_side, names.sides)
    return Phrase("", "{results} {total}").fill(
        results=results.fill(first="{}–{}".format(*before), second="{}–{}".format(*now)),
        total=total.fill(own=own, other=other, side=side, rivals=rivals),
    )


def _your_results(won_first: bool, won_second: bool) -> Phrase:
    if won_first and won_second:
        return translate("BothSeats", "You won these deals from both seats, {first} and {second}.")
    if won_first:
        return translate(
            "BothSeats", "You won these deals {first}, and lost them {second} from the other seat."
        )
    if won_second:
        return translate(
            "BothSeats", "You lost these deals {first}, and won them {second} from the other seat."
        )
    return translate("BothSeats", "You lost these deals from both seats, {first} and {second}.")


def _your_total(lead: int) -> Phrase:
    if lead > 0:
        return translate("BothSeats", "Over both matches you are ahead, {own}–{other}.")
    if lead < 0:
        return translate("BothSeats", "Over both matches you are behind, {own}–{other}.")
    return translate("BothSeats", "Over both matches the score is level, {own}–{other}.")
