"""What the statistics and a shared result say of a match."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from dominoes.controller.history.share import share_text
from dominoes.controller.history.statistics import StatisticsBuilder
from dominoes.controller.words.match_words import with_parting
from dominoes.model.coach.scorecard import METHOD, Scorecard
from dominoes.model.coach.topics import Topic
from dominoes.model.history.summary import MatchKind, summary_of
from dominoes.model.history.tallies import Tally
from dominoes.model.levels import Level
from dominoes.model.play.moves import End
from dominoes.model.play.players import Computer, Person, against
from dominoes.model.play.seated_match import SeatedMatch, daily_game
from dominoes.model.rules import DRAW, FIVES, PARTNERS, TRAIN
from dominoes.model.storage.records import read_record
from dominoes.viewdata.history import MatchFilter
from tests.support import FAULTS, case, random_match

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)
GAME = SeatedMatch(random_match(DRAW, "secret", 40), against(Level.HARD))
PAIRS = SeatedMatch(random_match(PARTNERS, 1, 20), against(Level.HARD, 4, Level.EASY))
LOSSES = dict(zip(Level, (1, 0.6, 0.3, 0), strict=True))


def result(days_ago, game=GAME, scores=(40, 0), **fields):
    name = f"match-{days_ago}"
    summary = summary_of(replace(game, slot=name, id=name), NOW - timedelta(days=days_ago))
    return summary._replace(scores=scores, winner=scores.index(max(scores)), **fields)


def counted(results, *wanted):
    return StatisticsBuilder().statistics(MatchFilter(*wanted), NOW.date(), results, lambda: None)


def test_totals_by_filter():
    results = [
        result(5),
        result(4),
        result(3, scores=(0, 40)),
        result(2, game=PAIRS),
        result(1, kind=MatchKind.HELPED),
        result(0, level=Level.EASY),
    ]
    found = counted(results, "draw", Level.HARD)
    assert (found.total, found.longest_run) == (Tally(3, 1), 2)
    assert found.kinds == {None: 4, MatchKind.UNAIDED: 3, MatchKind.HELPED: 1}
    assert [row.slot[-1] for row in found.matches] == ["1", "3", "4", "5"]
    assert counted(results, None, None, MatchKind.HELPED).total == Tally(1, 0)
    assert counted([*results, result(6, imported=True)]).total == Tally(5, 1)


def test_wins_are_told_apart_by_house_rules_and_partner():
    three = SeatedMatch(
        random_match(FIVES.with_house({"free_draws": 3}), 1, 10), against(Level.EASY)
    )
    results = [result(2, PAIRS, (0, 25)), result(1, three), result(0, three, house=())]
    found = counted(results)
    assert {(row.name, row.figure) for row in found.wins} == {
        ("Fives (3 free draws) · Easy", "1 of 1"),
        ("Fives (unlimited free draws) · Easy", "1 of 1"),
        ("Partners (Latin American) · Hard, partner: Easy", "0 of 1"),
    }
    assert found.matches[-1].outcome == "Lost 0–25"


def test_people_are_counted_apart_and_by_side():
    players = Person("Ana"), Person("Bo"), Computer(Level.EASY), Person("Cy")
    results = [result(1), result(0, replace(PAIRS, players=players), (3, 25))]
    assert counted(results).total == Tally(1, 0)
    found = counted(results, None, None, MatchKind.SHARED)
    assert [(row.name, row.share) for row in found.wins] == [("Bo", 1), ("Cy", 1), ("Ana", 0)]
    assert found.matches[0].outcome == "Bo and Cy won 25–3"


def test_two_people_of_one_name_are_two():
    results = [summary_of(read_record(FAULTS / "same-name.json"), NOW)]
    found = counted(results, None, None, MatchKind.SHARED)
    assert [(row.name, row.share) for row in found.wins] == [("Ana (2)", 1), ("Ana (1)", 0)]
    assert found.matches[0].outcome.startswith("Ana (2) won")


def test_a_name_cannot_mirror_its_row():
    people = replace(GAME, players=(Person("\u202eAna"), Person("محمد")))
    (row,) = counted([result(0, people)]).matches
    assert row.outcome == "Ana won 40–0" and row.game.endswith("Ana against \u2068محمد\u2069")


def test_a_match_with_a_friend_is_the_owners_and_reads_from_their_side():
    players = Person("Bo", elsewhere=True), Computer(Level.EASY), Person("Ana")
    seated = SeatedMatch(random_match(DRAW.with_house({"players": 3}), 1, 10), players, owner=2)
    found = counted([result(0, seated, (1, 2, 30))])
    assert (found.total, found.matches[0].outcome) == (Tally(1, 0), "Won 30–1–2")
    assert found.matches[0].game.endswith("Ana against Bo and Jack")


def test_in_mexican_train_the_lowest_total_is_shared_as_a_win():
    match = case("train/whole-match")
    seats, winner = range(match.rules.seats), match.winner
    players = tuple(Person() if seat == winner else Computer(Level.HARD) for seat in seats)
    _, standing, squares = share_text(SeatedMatch(match, players, owner=winner)).splitlines()[:3]
    assert re.match(f"(Won|Beat Jack) {min(match.scores)}–", standing)
    assert squares.count("🟩") == sum(each.outcome.winner == winner for each in match.rounds)


def test_the_level_and_the_mistakes_come_from_recent_reviews_and_never_from_accuracies():
    old = Scorecard(99, 99, LOSSES, {Topic.SPREAD: 99}, METHOD)
    recent = Scorecard(5, 0.3, LOSSES, {Topic.DOUBLES: 0.1, Topic.BLOCKING: 0.3}, METHOD)
    results = [result(n, scorecard=recent) for n in range(1, 21)]
    found = counted(
        [
            *results,
            result(0, accuracy=0.05, scorecard=replace(old, method=0)),
            result(21, scorecard=old),
        ]
    )
    assert (found.total.level, found.reviewed) == (Level.HARD, 20)
    assert [row[2:] for row in found.mistakes] == [("75%", None), ("25%", Topic.DOUBLES)]
    assert found.periods[-1].tally.level is None and "5% accuracy" in found.matches[0].remarks


def test_a_daily_result_gives_nothing_away():
    seated = replace(daily_game(NOW.date(), NOW), match=GAME.match, helped=True)
    title, standing, *squares = share_text(seated).splitlines()
    verb, (own, other) = ("Beat", "Lost to")[GAME.match.winner], GAME.match.scores
    assert title == "Daily Dominoes 2026-03-01"
    assert standing == f"{verb} Jack {own}–{other} (with help)"
    assert re.fullmatch(f"[🟩⬛⬜]{{{len(GAME.match.rounds)}}}", "".join(squares))


def test_a_result_of_partners_names_its_style_and_levels():
    title, standing, *_ = share_text(PAIRS).splitlines()
    assert title == "Dominoes: Partners to 20 (Latin American) · Hard, partner: Easy"
    assert standing == "{} {}–{}".format(("Won", "Lost")[PAIRS.match.winner], *PAIRS.match.scores)


def test_a_seed_is_shared_only_when_the_match_is_over_and_follows_it():
    assert share_text(GAME).endswith("\nSeed: secret")
    assert "secret" not in share_text(replace(GAME, match=GAME.match.rewound(1, 1)))
    assert "Seed" not in share_text(SeatedMatch(case("target-in-mid-round"), against(Level.EASY)))


def test_a_shared_result_marks_the_round_that_broke_the_game():
    match = case("larger/six-love-after-a-wipe")
    assert share_text(SeatedMatch(match, against(Level.EASY, 4))).endswith("\n⬛⬛⬛💥")


def test_a_loss_among_many_gives_the_place():
    match = SeatedMatch(case("train/whole-match"), against(Level.EASY, 3))
    assert counted([summary_of(match, NOW)]).matches[0].outcome == "Place 2 of 3, with 66"


def test_cut_throat_is_a_game_of_its_own_in_the_filter():
    match = SeatedMatch(case("larger/cut-throat-wiped"), against(Level.EASY, 4))
    results = [result(1, match, (6, 0, 0, 0))]
    assert [len(counted(results, game).matches) for game in ("cut-throat", "block")] == [1, 0]


def test_the_level_of_several_matches_lies_within_their_own():
    def card(decisions, loss, *levels):
        return Scorecard(decisions, loss, dict(zip(Level, levels, strict=True)), method=METHOD)

    cards = [
        card(14, 0.38, 0.84, 0.90, 0.47, 0),
        card(3, 0.26, 0.20, 0.41, 0.15, 0),
        card(6, 1.07, 0.81, 1.16, 0.40, 0),
    ]
    assert [each.level for each in cards] == [Level.HARD, None, Level.MEDIUM]
    found = counted([result(n, scorecard=each) for n, each in enumerate(cards)])
    assert found.total.level is Level.MEDIUM


def test_the_move_in_which_copies_differ_names_a_train_by_its_player(qapp):
    fork, play = next(
        (match, move)
        for match in random_match(TRAIN, 1, 1).positions()
        for move in match.round.legal_moves
        if getattr(move, "end", None) is End.TRAIN_1
    )
    earlier = SeatedMatch(fork, against(Level.EASY, TRAIN.seats))
    later = replace(earlier, match=fork.play(play))
    assert with_parting("Train", later, [earlier]).endswith(f": {play.tile} on Jack’s train")
    assert with_parting("Train", earlier, [later]) == "Train"
