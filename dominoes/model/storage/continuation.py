"""Whether one record carries on from another, told without playing either through."""

from functools import lru_cache
from itertools import chain

from dominoes.model.errors import DominoesError
from dominoes.model.play.moves import parse_move
from dominoes.model.rules import ANY
from dominoes.model.storage.records import rules_in
from dominoes.model.storage.schema import RecordSchema


def continues(later: RecordSchema, earlier: RecordSchema) -> bool:
    """Also true of a record and itself. A limit on free draws may have been lifted on the way."""
    try:
        (rules, target), (earlier_rules, earlier_target) = rules_in(later), rules_in(earlier)
        if rules.free_draws == ANY and earlier_rules.usual.draws_by_choice:
            earlier_rules = earlier_rules.with_house({"free_draws": ANY})
        if (rules, target) != (earlier_rules, earlier_target):
            return False
        beginning = _story(earlier)
        return _story(later)[: len(beginning)] == beginning
    except DominoesError:
        return False


def _story(record: RecordSchema) -> list[object]:
    """Each round's number, tiles and moves, in order and however they are spelled."""
    story: list[object] = []
    for number, listed in enumerate(record.rounds):
        story += [number, *map(_parsed, chain(*listed.hands, listed.boneyard, listed.moves))]
    return story


_parsed = lru_cache(maxsize=256)(parse_move)  # A bare tile is a move too.
