"""`dominoes deal`: print the deal of a seed."""

import argparse
import json

from dominoes.cli.main import rules_from
from dominoes.model.play.deals import seeded_deal


def run(arguments: argparse.Namespace) -> int:
    deal = seeded_deal(arguments.seed, arguments.round, rules_from(arguments))
    hands = [list(map(str, hand)) for hand in deal.hands]
    print(json.dumps({"hands": hands, "boneyard": list(map(str, deal.boneyard))}))
    return 0
