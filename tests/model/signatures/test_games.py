"""The games themselves. A record names only its house rules, so the usual ones must not change."""

import random
from dataclasses import replace

import pytest

from dominoes.model.errors import IllegalMoveError
from dominoes.model.play.match_view import MatchView
from dominoes.model.play.moves import Action, End, Play
from dominoes.model.rules import HOUSE_RULES, RULE_SETS, STYLES
from tests.signatures import check_signature
from tests.support import any_rules, random_positions

every_game = pytest.mark.parametrize("game", RULE_SETS)


def described(rules):
    choices = {
        rule: [(option.value, option.label) for option in options]
        for rule, options in rules.house_choices.items()
    }
    values = [rules.value_of(rule) for rule in HOUSE_RULES]
    targets = rules.usual_target, rules.targets[0], rules.targets[-1]
    return values, rules.house, choices, targets, rules.boneyard_size, len(rules.tiles)


@every_game
def test_the_rules_on_offer(game):
    rules = RULE_SETS[game]
    styles = [style.rules for style in STYLES if style.rules.name == game]
    offered = [rules, *styles, *(any_rules(rules, seed) for seed in range(20))]
    check_signature(
        f"games/rules/{game}", [replace(rules, usual_hand=None), *map(described, offered)]
    )


def refusal(state, move):
    try:
        state.play(move)
    except IllegalMoveError as error:
        return error.args
    return None


@every_game
def test_random_play(game):
    def seen(match):
        state, public, rules = match.round, match.round.public, match.rules
        seat, tile = (
            dice.randrange(rules.seats),
            dice.choice(state.hands[public.mover] or rules.tiles),
        )
        view = MatchView.of(match, seat)
        yield public.turns[-1:], state.legal_moves, state.outcome, match.scores, match.winner
        yield public.lacking(seat), public.passed_on(seat), public.free_draws_left(seat)
        yield public.is_closed, public.free_draw_limit_reached, public.table.open_ends
        yield view.hand, view.drawn, len(view.turns), view.sheet[-1], view.winner
        yield refusal(state, dice.choice([*Action, *(Play(tile, end) for end in [None, *End][:7])]))

    dice = random.Random(1)
    mixes = [any_rules(RULE_SETS[game], seed) for seed in range(6)]
    played = (
        seen(match)
        for seed, rules in enumerate(mixes)
        for match in random_positions(rules, seed, max(rules.usual_target // 3, 2))
    )
    check_signature(f"games/play/{game}", played)
