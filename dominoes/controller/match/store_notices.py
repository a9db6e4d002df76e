"""Words the store's notices: each names its match as Resume does."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache

from PySide6.QtCore import QObject

from dominoes.controller.notices import post, post_warnings, withdraw
from dominoes.controller.words.match_words import name_and_score, with_place
from dominoes.model.history.summary import summary_of
from dominoes.model.phrases import Phrase, translate
from dominoes.model.play.match import Match
from dominoes.model.play.seated_match import SeatedMatch, day_of
from dominoes.model.storage.files import Stamp
from dominoes.model.storage.record_folder import SHORT_RECORD
from dominoes.model.storage.slots import continues
from dominoes.model.storage.store import MatchStore
from dominoes.model.storage.writer import BOTH_ARE_KEPT
from dominoes.viewdata.snapshot import Notice, Stake

_FORKED, _JOINED = "forked-", "joined-"  # With a match's id, the topics of news of its copies.
_DISCARDED = "discarded-elsewhere"
_NO_SPARE = translate(
    "Store", "“{match}” has no spare copy, and is missing until its file is sound again. {reason}"
)


def post_store_notices(controller: QObject, store: MatchStore) -> None:
    for notice in store.take_notices():
        one, other, match = map(notice.values.get, ("one", "other", "match"))
        if isinstance(one, SeatedMatch) and isinstance(other, SeatedMatch):
            _post_fork(controller, one, other, store)
        elif match:
            post_warnings(controller, [with_names(notice)])
        else:
            _post_about_file(controller, notice, store)


def post_moved_elsewhere(
    controller: QObject,
    store: MatchStore,
    before: Match,
    seated: SeatedMatch,
    take_over: Callable[[], None],
) -> None:
    """Say why the table has changed, until it next does. Jack waits for `take_over`."""
    if seated.is_finished:
        text = translate("Store", "Another copy of this match had been played to the end.")
    elif continues(seated.match, before):
        text = translate(
            "Store", "Another copy of this match had been played further, so it goes on from there."
        )
    else:
        text = translate("Store", "Moves were undone in another copy of this match, so here too.")
    state = seated.match.round
    is_waiting = state.to_move not in (None, *seated.people) or state.public.awaits_forced_opening
    remedy = (translate("Store", "Play on here"), take_over) if is_waiting else None
    post(
        controller,
        Notice(_JOINED + seated.id, text, serious=True, remedy=remedy),
        lambda: (table := store.current()) is not None and table.match == seated.match,
    )


def post_discarded_elsewhere(controller: QObject, is_discarded: bool) -> None:
    """Say that the match on the table is discarded, or take that back."""
    if is_discarded:
        text = translate("Store", "This match was discarded elsewhere. Play on to bring it back.")
        post(controller, Notice(_DISCARDED, text, serious=True, rank=Stake.COPY))
    else:
        withdraw(controller, _DISCARDED)


def withdraw_news_of_copies(controller: QObject, seated: SeatedMatch) -> None:
    """Take back what was said of the match's copies, once the table shows no stored match."""
    for topic in (_FORKED, _JOINED):
        withdraw(controller, topic + seated.id)


def described(seated: SeatedMatch) -> str:
    """The match's name and score and, unless it is finished, how far it has got."""
    summary = summary_of(seated, datetime.now(UTC))
    name = name_and_score(summary)
    return name if seated.is_finished else with_place(name, summary)


def with_names(notice: Phrase) -> Phrase:
    """The notice with a match's name in place of the match."""
    if not isinstance(match := notice.values.get("match"), SeatedMatch):
        return notice
    named = translate("Store", "“{match}”").fill(match=described(match))
    return notice.fill(**{**notice.values, "match": named})


def _post_about_file(controller: QObject, notice: Phrase, store: MatchStore) -> None:
    file = str(notice.values["name"])
    slot = file.removesuffix(".json")
    if slot in store.unsaved():  # The warning that it cannot be saved tells of it, by its name.
        return
    if lost := store.lost(slot):
        notice = _NO_SPARE.fill(match=name_and_score(lost), reason=notice, name=file)
    post_warnings(controller, [notice])


def _post_fork(
    controller: QObject, one: SeatedMatch, other: SeatedMatch, store: MatchStore
) -> None:
    """Tell of two copies, until either changes or the player moves in the next match."""
    first_table = store.current_slot()
    is_unchanged = _while_unchanged(store, one.slot, other.slot)
    on_arrival: dict[str, object] = {}

    def stands() -> bool:
        if (table := store.current()) and table.slot != first_table:
            decisions = table.match.round.decisions(*table.people)
            if on_arrival.setdefault(table.slot, decisions) != decisions:
                return False
        return is_unchanged()

    text = _fork(one, other, store)
    post(controller, Notice(_FORKED + one.id, text, serious=True, rank=Stake.COPY), stands)


def _while_unchanged(store: MatchStore, *slots: str) -> Callable[[], bool]:
    """Whether each match is still where it is now and, unless it is on the table, has not moved."""

    @cache  # It is asked every second.
    def moves(slot: str, stamp: Stamp | None) -> object:
        seated = store.load(slot) if store.size(slot) <= SHORT_RECORD else None
        return seated.match if seated else stamp

    def state(slot: str) -> object:
        folder, table = store.folder_of(slot), store.current()
        if table and table.slot == slot:
            return folder, table.undone
        return folder, moves(slot, folder.stamp(slot))

    then = list(map(state, slots))
    return lambda: list(map(state, slots)) == then


def _fork(one: SeatedMatch, other: SeatedMatch, store: MatchStore) -> Phrase:
    """Where two copies are, and how each counts. `one` has kept the match's place."""
    is_daily = day_of(one.id) is not None
    if other.is_finished and one.is_finished and is_daily:
        text = translate("Store", "{news} The daily game’s own result counts, not another copy’s.")
    elif other.is_finished and one.is_finished:
        if one.finished and other.finished and other.finished < one.finished:
            one, other = other, one
        text = translate("Store", "{news} The first of them ended earlier, so its result counts.")
    elif one.is_finished and (one.daily or not is_daily):
        text = translate(
            "Store",
            "{news} Your result is the finished one, and playing on counts as helped.",
        )
    elif is_daily and other.slot != store.current_slot():  # `RepeatWatch` tells of the table's.
        text = translate(
            "Store",
            "{news} The one called “another copy” does not count for your streak, "
            "and playing on in either counts as helped.",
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
    return text.fill(match=described(seated))
