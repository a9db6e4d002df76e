"""The tickets as rows of the Resume list."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale

from dominoes.controller.match.resume_list import ResumeRow, describe
from dominoes.controller.match.switcher import dealt
from dominoes.controller.remote.friend_book import FriendBook
from dominoes.controller.remote.status import host_name
from dominoes.controller.words.match_words import match_name, score_line
from dominoes.model.errors import DominoesError
from dominoes.model.history.summary import summary_of
from dominoes.model.remote.guest import setup_of, slot_for
from dominoes.model.remote.tickets import GuestTicket, HostTicket, Ticket
from dominoes.model.storage.store import MatchStore


def key_of(ticket: Ticket) -> str:
    """The row's key. A guest's is its match's slot, which is how Discard names that match."""
    return slot_for(ticket) if isinstance(ticket, GuestTicket) else ticket.id


def rows_of(tickets: list[Ticket], store: MatchStore, book: FriendBook) -> Iterator[ResumeRow]:
    """The rows for those tickets. A host's unfinished match is listed from the store instead."""
    for ticket in tickets:
        if isinstance(ticket, GuestTicket):
            with suppress(DominoesError):  # Rules from a later release.
                yield _joined(ticket, book)
        elif store.is_finished(ticket.slot):
            yield from _undelivered(ticket, store)


def told_apart(matches: list[tuple[str, datetime | None]]) -> list[str]:
    """Each match's game. One that repeats gets the day or the time of its start, or a number."""
    labels = [game for game, _ in matches]
    for game in {game for game in labels if labels.count(game) > 1}:
        places = [at for at, (other, _) in enumerate(matches) if other == game]
        days, times = zip(*(_day_and_time(matches[at][1]) for at in places), strict=True)
        numbers = range(len(places), 0, -1)  # The newest comes first.
        marks = next(way for way in (days, times, numbers) if len(set(way)) == len(places))
        for at, mark in zip(places, marks, strict=True):
            labels[at] = f"{game} ({mark})"
    return labels


def _day_and_time(moment: datetime | None) -> tuple[str, str]:
    if moment is None:
        return "", ""
    local, short = (
        QDateTime.fromSecsSinceEpoch(int(moment.timestamp())),
        QLocale.FormatType.ShortFormat,
    )
    return QLocale().toString(local.date(), short), QLocale().toString(local.time(), short)


def _joined(ticket: GuestTicket, book: FriendBook) -> ResumeRow:
    summary = summary_of(dealt(setup_of(ticket.table), ticket.played), ticket.played)
    if len(ticket.scores) == len(summary.scores):
        summary = summary._replace(scores=ticket.scores)
    if ticket.host_has_left:
        state = QCoreApplication.translate("ResumeRows", "{name} has left")
        state = state.format(name=host_name(ticket.table))
        text = f"{match_name(summary)} · {score_line(summary)} · {state}"
    elif book.seats_saying_ended(ticket.match):
        state = QCoreApplication.translate("ResumeRows", "ended while you were away")
        text = f"{match_name(summary)} · {state}"
    elif ticket.to_move in range(summary.rules.seats):
        text = describe(summary._replace(to_move=ticket.to_move, is_begun=True))
    else:
        text = f"{match_name(summary)} · {score_line(summary)}"
    return ResumeRow(key_of(ticket), text, ticket.played, ticket.is_discarded)


def _undelivered(ticket: HostTicket, store: MatchStore) -> Iterator[ResumeRow]:
    if (seated := store.load(ticket.slot)) and seated.finished:
        state = QCoreApplication.translate("ResumeRows", "a friend has not seen the end")
        name = match_name(summary_of(seated, seated.finished))
        yield ResumeRow(key_of(ticket), f"{name} · {state}", seated.finished)
