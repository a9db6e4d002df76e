"""What Medium and Hard prefer, and what Jack proves or plans without the networks."""

import random
from dataclasses import replace

from dominoes.model.coach.thinking import ranks
from dominoes.model.jack.belief import gather_evidence, lightest_hand
from dominoes.model.jack.maxims import TableReading
from dominoes.model.jack.sure_win import winning_play
from dominoes.model.jack.train.planning import plan_of
from dominoes.model.jack.train.search import chances_between_rounds
from dominoes.model.jack.train.turns import lines_from
from dominoes.model.levels import Level
from dominoes.model.play.moves import Play
from tests.model.signatures.workloads import choices, every_table, line_tables, train_tables
from tests.signatures import check_signature


@every_table
def test_the_order_of_every_move(table):
    views = [view for view, _ in choices(table, 40) if len(view.legal_moves) < 8]
    ranked = (ranks(level, view) for view in views for level in (Level.MEDIUM, Level.HARD))
    check_signature(f"players/ranks/{table}", ranked)


@line_tables
def test_what_is_read_off_the_table(table):
    def read(view, moves):
        reading = TableReading(view)
        yield [reading.maxims(move) for move in moves[:4] if isinstance(move, Play)]
        yield [lightest_hand(view, seat) for seat in view.public.rules.others(view.seat)]
        yield repr(gather_evidence(view, weigh_choices=False))

    check_signature(f"players/reading/{table}", (read(*each) for each in choices(table, 20, 0.5)))


@line_tables
def test_the_most_points_that_are_sure(table):
    def short_by(view, need):
        public = view.public
        before = [0] * len(public.rules.sides)
        before[view.side] = 500 - need - public.points_in_play[view.side]
        return replace(view, public=replace(public, target=500, scores_before=tuple(before)))

    def sure_wins(view):
        for need in range(1, 60):
            yield (play := winning_play(short_by(view, need)))
            if not play:
                return

    check_signature(f"players/sure/{table}", (sure_wins(view) for view, _ in choices(table, 100)))


@train_tables
def test_the_trains_plans(table):
    def planned(view, moves):
        public = view.public
        chances = chances_between_rounds(public.rules, 4, public.scores, dice.randrange(5))
        return plan_of(view), [lines_from(view, move) for move in moves], chances

    dice = random.Random(1)
    check_signature(f"players/plans/{table}", (planned(*each) for each in choices(table, 100)))


def test_how_a_block_is_weighed_while_tiles_can_be_drawn():
    def blocks(view):
        closing = (play for play in view.plays if view.public.after(play).ends_are_dead)
        return [TableReading(view).maxims(play).block_when_lighter for play in closing]

    views = (view for table in ("draw", "draw-one") for view, _ in choices(table, 400))
    found = [each for view in views if view.public.drawable and (each := blocks(view))]
    check_signature("players/blocks", found)
