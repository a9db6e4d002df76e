"""Words the store's notices: each names its match as Resume does, and says where it is."""

from datetime import UTC, datetime

from PySide6.QtCore import QObject

from dominoes.controller.notices import post_warnings
from dominoes.controller.words.match_words import name_and_score
from dominoes.model.history.summary import summary_of
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.storage.store import MatchStore

_NO_SPARE = translate(
    "Store", "“{match}” has no spare copy, and is missing until its file is sound again. {reason}"
)


def post_store_notices(controller: QObject, store: MatchStore) -> list[Phrase]:
    """Post what the store has to tell, and return it."""
    notices = [with_names(notice, store) for notice in store.take_notices()]
    post_warnings(controller, notices)
    return notices


def with_names(notice: Phrase, store: MatchStore) -> Phrase:
    values = notice.values
    matches = {k: _named(v, store) for k, v in values.items() if isinstance(v, SeatedMatch)}
    file = None if matches else values.get("name")
    if file and (lost := store.lost(str(file).removesuffix(".json"))):
        return _NO_SPARE.fill(match=name_and_score(lost), reason=notice, name=file)
    return notice.fill(**{**values, **matches})


def _named(seated: SeatedMatch, store: MatchStore) -> Phrase:
    if seated.slot == store.current_slot():
        text = translate("Store", "“{match}” (on the table)")
    elif seated.is_finished:
        text = translate("Store", "“{match}” (in the history)")
    elif store.is_discarded(seated.slot):
        text = translate("Store", "“{match}” (under Game ▸ Resume ▸ Bring Back)")
    else:
        text = translate("Store", "“{match}” (under Game ▸ Resume)")
    return text.fill(match=name_and_score(summary_of(seated, datetime.now(UTC))))
