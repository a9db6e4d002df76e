"""Snapshots for the table's tests to show."""

from dataclasses import replace

from PySide6.QtGui import QAccessible

from dominoes.controller.table.snapshots import Snapshots
from dominoes.model.levels import Level
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.players import Computer, Person
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.viewdata.snapshot import Offer, Question
from tests.support import random_positions

QUESTION = Question("Lift the limit?", ((Offer.ACCEPT, "Lift it"), (Offer.DECLINE, "Keep it")))


def snapshot_of(match, name="", face_up=False):
    seated = SeatedMatch(match, (Person(name), *[Computer(Level.EASY)] * (match.rules.seats - 1)))
    return _in_one_slot(Snapshots().of(SeatedView.of(seated, face_up=face_up)))


def shared_snapshot(match, viewer, curtained=False):
    people = tuple(map(Person, ["Ana", "<b>Bo", "Cy", "Di"][: match.rules.seats]))
    view = SeatedView.of(SeatedMatch(match, people), viewer, curtained=curtained)
    return _in_one_slot(Snapshots().of(view))


def _in_one_slot(snapshot):
    """Each new match has a slot of its own, which the table would take for a new deal."""
    return replace(snapshot, round_key=("test", snapshot.round_key[1]))


def first(rules, wanted):
    """The first position that suits, in matches played at random."""
    matches = (match for seed in range(50) for match in random_positions(rules, seed))
    return next(match for match in matches if wanted(match.round))


def spoken_parts(widget):
    """Every name and description that a screen reader could find."""

    def walk(node):
        yield node.text(QAccessible.Text.Name)
        yield node.text(QAccessible.Text.Description)
        for index in range(node.childCount()):
            yield from walk(node.child(index))

    return list(filter(None, walk(QAccessible.queryAccessibleInterface(widget))))
