"""A result to paste to a friend. It names no tile and no move."""

from dominoes.model.history.results import is_on_time, true_seed
from dominoes.model.phrases import Phrase, Translator, in_english, translate
from dominoes.model.play.game import Game, Origin
from dominoes.model.play.moves import JACK, YOU

_SQUARES = {YOU: "🟩", JACK: "⬛", None: "⬜"}
_SQUARES_IN_A_ROW = 10
_STANDINGS = {
    YOU: translate("Share", "Beat Jack {yours}–{jacks}"),
    JACK: translate("Share", "Lost to Jack {yours}–{jacks}"),
    None: translate("Share", "Still playing Jack, at {yours}–{jacks}"),
}


def share_text(game: Game, translator: Translator = in_english) -> str:
    match = game.match
    standing = _STANDINGS[match.winner].fill(yours=match.scores[YOU], jacks=match.scores[JACK])
    result = standing.render(translator)
    if notes := [note.render(translator) for note in _notes(game)]:
        result += f" ({', '.join(notes)})"
    squares = "".join(_SQUARES[r.outcome.winner] for r in match.rounds if r.outcome)
    rows = (squares[n : n + _SQUARES_IN_A_ROW] for n in range(0, len(squares), _SQUARES_IN_A_ROW))
    lines = [_title(game).render(translator), result, *rows]
    if game.is_finished and game.daily is None and (seed := true_seed(match)):
        lines.append(translate("Share", "Seed: {seed}").fill(seed=seed).render(translator))
    return "\n".join(lines)


def _title(game: Game) -> Phrase:
    if game.daily:
        return translate("Share", "Daily Dominoes {date}").fill(date=game.daily.isoformat())
    title = translate("Share", "Dominoes: {rules} to {target}, {level}")
    return title.fill(
        rules=game.match.rules.label, target=game.match.target, level=game.level.label
    )


def _notes(game: Game) -> list[Phrase]:
    notes = [
        (game.helped, translate("Share", "with help")),
        (game.daily is not None and not is_on_time(game), translate("Share", "on a later day")),
        (game.origin is Origin.REPLAYED, translate("Share", "replayed")),
        (game.match.dealer.swapped, translate("Share", "from the other seat")),
    ]
    return [note for applies, note in notes if applies]
