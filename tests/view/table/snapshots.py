"""Snapshots for the table's tests to show."""

from dominoes.controller.snapshots import Snapshots
from dominoes.model.levels import Level
from dominoes.model.play.game import Game
from dominoes.model.play.players import Computer, Person
from dominoes.viewdata.snapshot import Offer, Question

QUESTION = Question("Lift the limit?", ((Offer.ACCEPT, "Lift it"), (Offer.DECLINE, "Keep it")))


def snapshot_of(match):
    others = [Computer(Level.EASY)] * (match.rules.seats - 1)
    return Snapshots().of(Game(match, (Person(), *others)))


def shared_snapshot(match, viewer, curtained=False):
    people = tuple(map(Person, ["Ana", "<b>Bo", "Cy", "Di"][: match.rules.seats]))
    return Snapshots().of(Game(match, people), viewer, curtained=curtained)
