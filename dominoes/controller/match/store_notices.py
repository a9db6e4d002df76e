"""Words the store's notices: each names its match as Resume does."""

from datetime import UTC, datetime

from PySide6.QtCore import QObject

from dominoes.controller.notices import post, post_warnings, withdraw
from dominoes.controller.words.match_words import name_and_score, with_place
from dominoes.model.history.summary import summary_of
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.slots import continues
from dominoes.model.storage.store import MatchStore
from dominoes.model.storage.writer import BOTH_ARE_KEPT
from dominoes.viewdata.snapshot import Notice

_FORKED, _JOINED = "forked-", "joined-"  # With a match's id, the topics of news of its copies.
_DISCARDED = "discarded-elsewhere"
_NO_SPARE = translate(
    "Store", "“{match}” has no spare copy, and is missing until its file is sound again. {reason}"
)


def post_store_notices(controller: QObject, store: MatchStore) -> None:
    for notice in store.take_notices():
        one, other, match = map(notice.values.get, ("one", "other", "match"))
        if isinstance(one, SeatedMatch) and isinstance(other, SeatedMatch):
            post(controller, Notice(_FORKED + one.id, _fork(one, other, store), serious=True))
        elif match:
            post_warnings(controller, [with_names(notice)])
        else:
            _post_about_file(controller, notice, store)


def post_moved_elsewhere(controller: QObject, before: SeatedMatch, seated: SeatedMatch) -> None:
    if seated.is_finished:
        text = translate("Store", "Another copy of this match had been played to the end.")
    elif continues(seated.match, before.match):
        text = translate(
            "Store", "Another copy of this match had been played further, so it goes on from there."
        )
    else:
        text = translate("Store", "Moves were undone in another copy of this match, so here too.")
    post(controller, Notice(_JOINED + seated.id, text, serious=True))


def post_discarded_elsewhere(controller: QObject, is_discarded: bool) -> None:
    """Say that the match on the table is discarded, or take that back."""
    if is_discarded:
        text = translate("Store", "This match was discarded elsewhere. Play on to bring it back.")
        post(controller, Notice(_DISCARDED, text, serious=True, rank=1))
    else:
        withdraw(controller, _DISCARDED)


def withdraw_news_of_copies(controller: QObject, seated: SeatedMatch) -> None:
    """Take back what was said of the match's copies, once one of them has moved or ended."""
    for topic in (_FORKED, _JOINED):
        withdraw(controller, topic + seated.id)


def with_names(notice: Phrase) -> Phrase:
    if not isinstance(match := notice.values.get("match"), SeatedMatch):
        return notice
    named = translate("Store", "“{match}”").fill(match=_described(match))
    return notice.fill(**{**notice.values, "match": named})


def _post_about_file(controller: QObject, notice: Phrase, store: MatchStore) -> None:
    file = str(notice.values["name"])
    slot = file.removesuffix(".json")
    if slot in store.unsaved():  # The warning that it cannot be saved tells of it, by its name.
        return
    if lost := store.lost(slot):
        notice = _NO_SPARE.fill(match=name_and_score(lost), reason=notice, name=file)
    post_warnings(controller, [notice])


def _fork(one: SeatedMatch, other: SeatedMatch, store: MatchStore) -> Phrase:
    """Where two copies are, and how each counts. `one` has kept the match's place."""
    if other.is_finished and one.is_finished:
        text = translate("Store", "{news} The first of them ended earlier, so its result counts.")
    elif one.is_finished:
        text = translate(
            "Store",
            "{news} Your result is the finished one, and playing on counts as helped.",
        )
    elif one.daily:
        text = translate(
            "Store", "{news} Finish the first of them for your streak; playing on counts as helped."
        )
    else:
        text = translate("Store", "{news} As they share their deals, playing on counts as helped.")
    return text.fill(
        news=BOTH_ARE_KEPT.fill(one=_located(one, store), other=_located(other, store))
    )


def _located(seated: SeatedMatch, store: MatchStore) -> Phrase:
    """One of two copies: where it is and, unless it is being played, how far it has got."""
    if seated.slot == store.current_slot():
        if not seated.is_finished:
            return translate("Store", "the one on the table")
        text = translate("Store", "“{match}” (on the table)")
    elif seated.is_finished:
        text = translate("Store", "“{match}” (in the history)")
    elif store.is_discarded(seated.slot):
        text = translate("Store", "“{match}” (under Game ▸ Resume ▸ Bring Back)")
    else:
        text = translate("Store", "“{match}” (under Game ▸ Resume)")
    return text.fill(match=_described(seated))


def _described(seated: SeatedMatch) -> str:
    summary = summary_of(seated, datetime.now(UTC))
    name = name_and_score(summary)
    return name if seated.is_finished else with_place(name, summary)
