"""Reads and writes a match's record. A record is played through whole before anyone gets it."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from dominoes.model.errors import DominoesError
from dominoes.model.levels import Level
from dominoes.model.phrases import translate
from dominoes.model.play.deals import Deal, Dealer, seed_from_deal
from dominoes.model.play.match import MAX_ROUNDS, Match
from dominoes.model.play.moves import Move, parse_move
from dominoes.model.play.players import Computer, Person, Player, Players, seats_of_people_here
from dominoes.model.play.seated_match import Origin, SeatedMatch
from dominoes.model.play.tiles import TILE_PATTERN, Tile, Tiles, parse_tile
from dominoes.model.rules import RuleSet, parse_rules
from dominoes.model.storage.errors import RecordError, StorageError
from dominoes.model.storage.files import MAX_BYTES, read_json, write_atomically
from dominoes.model.storage.schema import SHAPES, VERSION, DealSchema, RecordSchema, checked_record
from dominoes.model.storage.slots import slot_from

Checkpoint = Callable[[], None]  # Called before each round. It raises to abandon the reading.
_written = lru_cache(maxsize=None, typed=True)(str)  # There are few tiles and moves.
_tile = lru_cache(maxsize=256)(parse_tile)


def read_record(
    path: Path | str, level: Level = Level.MEDIUM, checkpoint: Checkpoint | None = None
) -> SeatedMatch:
    """The match in that file, in a fresh slot. `level` plays if the record names none."""
    return match_from(path, checked_record(path, read_json(path)), level, checkpoint)


def write_record(path: Path | str, seated: SeatedMatch) -> None:
    write_atomically(path, encoded(path, record_of(path, seated)))


def match_from(
    path: Path | str, record: RecordSchema, level: Level, checkpoint: Checkpoint | None = None
) -> SeatedMatch:
    match = _replayed(path, record, checkpoint)
    with _place(path):
        players, owner = _seating(record, match.rules, level)
    return SeatedMatch(
        match,
        players,
        owner=owner,
        id=record.id or _derived_id(match),
        origin=record.origin or Origin.IMPORTED,
        daily=record.daily,
        started=record.started,
        finished=record.finished,
        helped=bool(record.helped),
        hinted=frozenset(record.hinted or ()),
        undone=frozenset(record.undone or ()),
        discards=record.discards or 0,
        hand_order=_hand_order(record),
        chains=_chains(record),
        accuracy=record.accuracy,
        scorecard=record.scorecard,
        mirrors=record.mirrors if len(record.mirrors or ()) == len(match.scores) else None,
    )


def record_of(path: Path | str, seated: SeatedMatch) -> RecordSchema:
    match, dealer = seated.match, seated.match.dealer
    if len(match.rounds) > MAX_ROUNDS:
        raise StorageError(path, translate("Records", "a record holds at most 1,000 rounds"))
    level, seats = seated.level, match.rules.seats
    alone = level is not None and seated.players == _alone(seated.owner, seats, level)
    later_deals = dealer.recorded[len(match.rounds) : MAX_ROUNDS]
    fields = {
        "version": VERSION,
        "rules": match.rules.name,
        "house": match.rules.house or None,
        "target": match.target,
        "id": seated.id,
        "seed": dealer.seed,
        "swapped": dealer.swapped or None,
        "level": level,
        "players": None if alone else list(map(_player_fields, seated.players)),
        "owner": seated.owner or None,
        "origin": seated.origin,
        "daily": seated.daily,
        "started": seated.started,
        "finished": seated.finished,
        "helped": seated.helped or None,
        "hinted": sorted(seated.hinted) or None,
        "stood_in": sorted(match.stood_in) or None,
        "undone": sorted(seated.undone) or None,
        "discards": seated.discards or None,
        "hand_order": _names(seated.hand_order) or None,
        "chains": [f"{inner}-{outer}" for inner, outer in seated.chains] or None,
        "accuracy": seated.accuracy,
        "mirrors": seated.mirrors,
        "scorecard": seated.scorecard,
        "rounds": _round_fields(match),
        "later_deals": list(map(_deal_fields, later_deals)) or None,
    }
    return RecordSchema.model_validate(fields)


def encoded(path: Path | str, record: RecordSchema) -> bytes:
    return within_limit(path, record.model_dump_json(exclude_none=True))


def within_limit(path: Path | str, text: str) -> bytes:
    data = f"{text}\n".encode()
    if len(data) > MAX_BYTES:
        raise StorageError(path, translate("Records", "a record holds at most 1,000,000 bytes"))
    return data


def _names(written: Iterable[Tile | Move]) -> list[str]:
    return list(map(_written, written))


def _deal_fields(deal: Deal) -> dict[str, object]:
    return {"hands": list(map(_names, deal.hands)), "boneyard": _names(deal.boneyard)}


def _round_fields(match: Match) -> list[dict[str, object]]:
    return [_deal_fields(each.deal) | {"moves": _names(each.public.moves)} for each in match.rounds]


@contextmanager
def _place(path: Path | str, round_number: int | None = None) -> Iterator[None]:
    try:
        yield
    except DominoesError as error:
        raise RecordError(path, error.reason, round_number) from None


def _replayed(path: Path | str, record: RecordSchema, checkpoint: Checkpoint | None) -> Match:
    with _place(path):
        rules = parse_rules(record.rules).with_house(record.house or {})
        target = rules.usual_target if record.target is None else record.target
        if record.version == 1 and rules.seats > 2:
            cause = translate("Records", "a record of {game} needs 'version' 2")
            raise DominoesError(cause.fill(game=rules.label))
        rules.check_target(target)
    deals = []
    for number, listed in enumerate(record.rounds, 1):
        with _place(path, number):
            deals.append(_deal(listed))
    seed = seed_from_deal(deals[0]) if record.seed is None else record.seed
    dealer = Dealer(seed, (*deals, *_later_deals(path, record, rules)), bool(record.swapped))
    with _place(path, 1):
        match = Match.start(rules, target, dealer)
    for number, listed in enumerate(record.rounds, 1):
        if checkpoint:
            checkpoint()
        with _place(path, number):
            match = match.next_round() if number > 1 else match
        for move_number, move in enumerate(listed.moves, 1):
            try:
                match = match.play(parse_move(move))
            except DominoesError as error:
                raise RecordError(path, error.reason, number, move_number) from None
    made = len(match.rounds), len(match.round.public.turns)
    return replace(match, stood_in=frozenset(at for at in record.stood_in or () if at < made))


def _deal(listed: DealSchema) -> Deal:
    *hands, boneyard = (tuple(map(_tile, names)) for names in (*listed.hands, listed.boneyard))
    return Deal(tuple(hands), boneyard)


def _player_fields(player: Player) -> dict[str, object]:
    if isinstance(player, Computer):
        return {"level": player.level}
    return {"name": player.name, "elsewhere": player.elsewhere or None}


def _alone(owner: int, seats: int, level: Level) -> Players:
    return tuple(Person() if seat == owner else Computer(level) for seat in range(seats))


def _seating(record: RecordSchema, rules: RuleSet, level: Level) -> tuple[Players, int]:
    """The players, and the owner's seat."""
    if record.players is None:
        players = _alone(record.owner or 0, rules.seats, record.level or level)
    else:
        players = tuple(
            Computer(each.level) if each.level else Person(each.name or "", bool(each.elsewhere))
            for each in record.players
        )
    if len(players) != rules.seats:
        cause = translate("Records", "'players' must list {seats} players, not {size}")
        raise DominoesError(cause.fill(seats=rules.seats, size=len(players)))
    here = seats_of_people_here(players)
    if record.owner not in (None, *here):
        raise DominoesError(SHAPES["owner"])
    if not here:
        raise DominoesError(translate("Records", "'players' must have a person at this computer"))
    return players, here[0] if record.owner is None else record.owner


def _later_deals(path: Path | str, record: RecordSchema, rules: RuleSet) -> tuple[Deal, ...]:
    try:
        deals = tuple(map(_deal, record.later_deals or ()))
        for number, deal in enumerate(deals, len(record.rounds) + 1):
            deal.check(rules, number)
    except DominoesError:
        raise RecordError(path, SHAPES["later_deals"]) from None
    return deals


def _chains(record: RecordSchema) -> tuple[tuple[int, int], ...]:
    tiles = (re.fullmatch(TILE_PATTERN, written) for written in record.chains or ())
    return tuple((int(halves[1]), int(halves[2])) for halves in tiles if halves)


def _hand_order(record: RecordSchema) -> Tiles:
    try:
        return tuple(dict.fromkeys(map(parse_tile, record.hand_order or ())))
    except DominoesError:
        return ()


def _derived_id(match: Match) -> str:
    """An id made from the record's content, so that a file opened twice counts once."""
    house = match.rules.house.items()
    content = json.dumps([match.rules.name, match.target, _round_fields(match), *house])
    return slot_from(content)
