"""Words the store's notices: each names its match as Resume does."""

from datetime import UTC, datetime
from functools import partial

from PySide6.QtCore import QObject

from dominoes.controller.notices import post_warnings
from dominoes.controller.words.match_words import name_and_score, with_place
from dominoes.model.history.summary import summary_of
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.store import MatchStore
from dominoes.model.storage.writer import BOTH_ARE_KEPT

_NO_SPARE = translate(
    "Store", "“{match}” has no spare copy, and is missing until its file is sound again. {reason}"
)
SHARED_DEALS = translate("Store", "{news} As they share their deals, playing on counts as helped.")


def post_store_notices(controller: QObject, store: MatchStore) -> list[Phrase]:
    """Post what the store has to tell, and return it."""
    notices = [with_names(notice, store) for notice in store.take_notices()]
    post_warnings(controller, notices)
    return notices


def with_names(notice: Phrase, store: MatchStore) -> Phrase:
    values = notice.values
    is_fork = notice.template == BOTH_ARE_KEPT.template
    named = partial(_located, store) if is_fork else _named
    matches = {k: named(v) for k, v in values.items() if isinstance(v, SeatedMatch)}
    file = None if matches else values.get("name")
    if file and (lost := store.lost(str(file).removesuffix(".json"))):
        return _NO_SPARE.fill(match=name_and_score(lost), reason=notice, name=file)
    notice = notice.fill(**{**values, **matches})
    return SHARED_DEALS.fill(news=notice) if is_fork else notice


def _named(seated: SeatedMatch) -> Phrase:
    name = name_and_score(summary_of(seated, datetime.now(UTC)))
    return translate("Store", "“{match}”").fill(match=name)


def _located(store: MatchStore, seated: SeatedMatch) -> Phrase:
    """One of two copies: how far it has got, and where it is."""
    if seated.slot == store.current_slot():
        text = translate("Store", "“{match}” (on the table)")
    elif seated.is_finished:
        text = translate("Store", "“{match}” (in the history)")
    elif store.is_discarded(seated.slot):
        text = translate("Store", "“{match}” (under Game ▸ Resume ▸ Bring Back)")
    else:
        text = translate("Store", "“{match}” (under Game ▸ Resume)")
    summary = summary_of(seated, datetime.now(UTC))
    return text.fill(match=with_place(name_and_score(summary), summary))
