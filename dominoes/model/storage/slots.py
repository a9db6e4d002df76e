"""The rule that decides which match has a slot, the name under which a match is stored.

A stored match is replaced only by a continuation of itself, or by the player's own Undo. Anything
else that wants its slot is kept beside it, in the next slot.
"""

import hashlib
from dataclasses import replace

from dominoes.model.play.match import Match
from dominoes.model.play.seated_match import Origin, SeatedMatch
from dominoes.model.play.undos import takes_back
from dominoes.model.rules import ANY
from dominoes.model.storage.folders import SLOT_NAME


def share_slot(*copies: SeatedMatch) -> tuple[SeatedMatch, list[SeatedMatch]]:
    """Return the match that gets the slot, and those that must be kept beside it.

    A copy is dropped if an Undo that it does not list took back its position. The first finish
    gets the slot, since that is a date's result. Where there is none, the first line keeps it.
    """
    undone = frozenset().union(*(each.undone for each in copies))
    valid = [each for each in copies if not takes_back(undone - each.undone, each.match)]
    holder, *others = valid or copies
    beside = []
    for other in others:
        if _was_over_before(other, holder):
            holder, other = other, holder
        if not holder.is_finished and continues(other.match, holder.match):
            holder = _with_help_of(holder, other)
        elif continues(holder.match, other.match):
            holder = holder if holder.is_finished else _with_help_of(other, holder)
        elif other.is_finished and not holder.is_finished:
            beside.append(holder)
            holder = replace(other, helped=other.helped or bool(holder.hinted))
        else:
            beside.append(other)
    discards = max(each.discards for each in copies)
    if not holder.is_finished and (holder.undone, holder.discards) != (undone, discards):
        holder = replace(holder, undone=undone, discards=discards)
    return holder.on_time_if_any(copies), beside


def continues(later: Match, earlier: Match) -> bool:
    """Whether `later` begins with all of `earlier`, even if it has lifted the limit on draws."""
    rules = earlier.rules
    if later.rules.free_draws == ANY and rules.usual.draws_by_choice:
        rules = rules.with_house({"free_draws": ANY})
    if (later.rules, later.target) != (rules, earlier.target):
        return False
    for ours, theirs in zip(earlier.rounds, later.rounds, strict=False):
        if ours is not theirs:  # Nearly all are shared, so a long match is compared quickly.
            moves = ours.public.moves
            if (ours.deal, moves) != (theirs.deal, theirs.public.moves[: len(moves)]):
                return False
    return len(later.rounds) >= len(earlier.rounds)


def in_next_slot(seated: SeatedMatch) -> SeatedMatch:
    """The match as practice in another slot: always the same, so that a repeat adds no copy."""
    origin = Origin.REPLAYED if seated.origin is Origin.DEALT else seated.origin
    return replace(seated, slot=slot_from(seated.slot), origin=origin, daily=None)


def slot_named_in(name: str) -> str:
    """The slot that a file stands for. Each sync program adds its own words to a copy's name."""
    return found[0] if (found := SLOT_NAME.search(name)) else name


def slot_from(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


def _was_over_before(one: SeatedMatch, other: SeatedMatch) -> bool:
    """Whether `one` had ended when `other` ended or began, so that it owes `other` nothing."""
    moment = other.finished or other.started
    return bool(one.is_finished and one.finished and moment and one.finished < moment)


def _with_help_of(earlier: SeatedMatch, later: SeatedMatch) -> SeatedMatch:
    """A finish takes only hints: the other's mark may be for seeing these deals after it."""
    is_passed_on = bool(earlier.hinted) if later.is_finished else earlier.helped
    helped, hinted = later.helped or is_passed_on, later.hinted | earlier.hinted
    if (helped, hinted) == (later.helped, later.hinted):
        return later
    return replace(later, helped=helped, hinted=hinted)
