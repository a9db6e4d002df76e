"""Matches for tests to look at."""

import json
import random
from pathlib import Path

from dominoes.model.play.deals import Deal, Dealer
from dominoes.model.play.match import Match
from dominoes.model.play.moves import parse_move
from dominoes.model.play.tiles import parse_tile
from dominoes.model.rules import HOUSE_RULES, LINE_GAMES, RULE_SETS

CASES = Path(__file__).parent / "cases"
FAULTS = Path(__file__).parent / "faults"
GAMES_FOR_TWO = {name: rules for name, rules in LINE_GAMES.items() if rules.seats == 2}
LINE_CASES = sorted(
    path.relative_to(CASES).with_suffix("").as_posix()
    for path in CASES.rglob("*.json")
    if json.loads(path.read_bytes())["rules"] in LINE_GAMES
)


def tiles(names):
    return tuple(map(parse_tile, names))


def case(name):
    """The match in tests/cases/NAME.json, read without the storage layer."""
    record = json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))
    rules = RULE_SETS[record["rules"]].with_house(record.get("house", {}))
    rounds = record["rounds"]
    deals = tuple(Deal(tuple(map(tiles, r["hands"])), tiles(r["boneyard"])) for r in rounds)
    match = Match.start(rules, record.get("target", rules.usual_target), Dealer(name, deals))
    for number, played in enumerate(rounds):
        match = match.next_round() if number else match
        for move in played["moves"]:
            match = match.play(parse_move(move))
    return match


def any_rules(rules, seed):
    """That game under a random mix of its house rules."""
    chance, rules = random.Random(seed), rules.usual
    for rule in HOUSE_RULES:
        if options := rules.house_choices.get(rule):
            rules = rules.with_house({rule: chance.choice(options).value})
    return rules


def random_positions(rules, seed, target=None):
    """Every position of a match played at random, to its end."""
    chance = random.Random(seed)
    match = Match.start(rules, target or rules.usual_target, Dealer(str(seed)))
    yield match
    while match.winner is None:
        legal = match.round.legal_moves
        match = match.play(chance.choice(legal)) if legal else match.next_round()
        yield match


def random_match(rules, seed, target=None):
    *_, finished = random_positions(rules, seed, target)
    return finished
