"""What the player is told, checked against the model, from every seat."""

import re
from dataclasses import replace

import pytest

from dominoes.app.language import use_language
from dominoes.controller.table.snapshots import Snapshots
from dominoes.controller.words.wording import isolated, joined
from dominoes.model.levels import Level
from dominoes.model.play.deals import Deal
from dominoes.model.play.match_view import SeatedView
from dominoes.model.play.moves import Action, Play
from dominoes.model.play.players import Person, against
from dominoes.model.play.points import Ending
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.play.tiles import dots_in
from dominoes.model.rules import (
    BLOCK,
    DRAW,
    FIVES,
    LINE_GAMES,
    PARTNERS,
    STYLES,
    Award,
    Lead,
    recommended,
)
from tests.support import any_rules, case, random_match, random_positions

PEOPLE = tuple(map(Person, ("Ana", "Bo", "Cy", "Di")))
ALONE = ("You", "Jack", "Rosa", "Leo")
EVERY_RULES = [
    *LINE_GAMES.values(),
    *(style.rules for style in STYLES[1:]),
    *(any_rules(rules, 1) for rules in LINE_GAMES.values()),
]


@pytest.fixture
def snapshots(qapp):
    use_language("en")
    snapshots = Snapshots()
    return lambda seated, viewer=0: snapshots.of(SeatedView.of(seated, viewer))


def tables(match):
    """A game, a viewer and the seats' names: alone, then as the last of several people."""
    seats = match.rules.seats
    yield SeatedMatch(match, against(Level.EASY, seats)), 0, ALONE
    yield SeatedMatch(match, PEOPLE[:seats]), seats - 1, [person.name for person in PEOPLE]


def round_ends(rules):
    for seed in range(1):
        match = random_match(rules, seed)
        for number, played in enumerate(match.rounds, 1):
            yield match.rewound(number, len(played.public.turns))


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


@pytest.mark.parametrize("rules", EVERY_RULES, ids=lambda rules: f"{rules.name}{rules.house}")
def test_a_summary_names_the_winner_and_its_arithmetic_adds_up(snapshots, rules):
    for match in round_ends(rules):
        state, outcome = match.round, match.round.outcome
        for seated, viewer, names in tables(match):
            snapshot = snapshots(seated, viewer)
            order = [(viewer + step) % len(rules.sides) for step in rules.sides]
            summary = snapshot.summary
            named = {
                rules.side_of(seat)
                for seat, name in enumerate(names)
                if re.search(rf"\b{name}r?\b", summary.headline, re.IGNORECASE)
            }
            assert named == {outcome.winner} - {None}
            assert ("match" in summary.headline) == seated.is_finished
            assert not snapshot.news.startswith("You drew")
            blocked = outcome.ending is Ending.BLOCKED
            assert bool(re.search("Nobody can play|closed it", summary.detail)) == blocked
            assert ("Blocked" in summary.headline) == (blocked and not seated.is_finished)
            assert summary.rows[-1][1:] == tuple(str(match.scores[side]) for side in order)
            assert snapshot.scores == tuple(match.scores[side] for side in order)
            assert snapshot.winner == (order.index(match.winner) if seated.is_finished else None)
            labels, gains = zip(*snapshot.notes.sheet, strict=True)
            assert tuple(map(sum, zip(*gains, strict=True))) == snapshot.scores
            assert ("broken" in labels[-1]) == outcome.broken
            if outcome.broken:
                continue
            for column, side in enumerate(order, 1):
                cells = [row[column] for row in summary.rows[:-1]]
                assert sum(int(c) for c in cells if c and c[0] != "(") == match.scores[side]
            if outcome.ending is Ending.TARGET_REACHED or outcome.winner is None:
                continue
            dots = [sum(dots_in(state.hands[s]) for s in rules.seats_of(side)) for side in order]
            if rules.award is not Award.ONE:
                assert ("Dots left", *(f"({each})" for each in dots)) in summary.rows
            own = dots[order.index(outcome.winner)]
            other = sum(dots) - own
            terms = {
                Award.DIFFERENCE: [other, own] if own else [other],
                Award.OPPONENTS: [other],
                Award.ALL: [own + other],
                Award.ONE: [],
            }[rules.award]
            told, _, rounded = summary.detail.split(". ")[-1].partition("rounded")
            assert numbers(told) == ([] if "nothing" in told else terms)
            assert numbers(rounded) in ([], [outcome.scored[0].points])
            assert ("up" in rounded) == (
                bool(rounded) and numbers(rounded)[0] > terms[0] - sum(terms[1:])
            )
            for card, words in zip(snapshot.seats, summary.dots_left, strict=True):
                assert numbers(words) == [dots_in(card.tiles)]


@pytest.mark.parametrize(
    "rules",
    [DRAW.with_house({"players": 3}), recommended(FIVES), PARTNERS],
    ids=lambda rules: f"{rules.name}{rules.house}",
)
def test_the_news_and_the_plates_follow_each_move(snapshots, rules):
    for match in random_positions(rules, 2, 60):
        state, public = match.round, match.round.public
        for seated, viewer, names in tables(match):
            snapshot = snapshots(seated, viewer)
            for step, card in enumerate(snapshot.seats):
                seat = (viewer + step) % rules.seats
                assert (card.name, len(card.tiles)) == (names[seat], len(state.hands[seat]))
                assert card.opened == (bool(public.turns) and public.turns[0].seat == seat)
                drawn = sum(turn[:2] == (seat, Action.DRAW) for turn in public.turns)
                assert card.free_draws == (max(3 - drawn, 0) if rules.free_draws == 3 else None)
                if step and not public.is_over:
                    lacks = snapshot.notes.lacks.splitlines()[step - 1]
                    assert lacks.startswith(names[seat])
                    held = {number for tile in state.hands[seat] for number in tile}
                    gone = set(filter(public.is_played_out, public.rules.numbers))
                    assert public.lacking(seat) | gone <= set(numbers(lacks))
                    assert held.isdisjoint(numbers(lacks))
                assert bool(card.turn) == (state.to_move == seat)
                assert any(card.tiles) == (bool(card.tiles) and (not step or public.is_over))
                assert not {n for tile in state.hands[seat] for n in tile} & set(card.passed_on)
            if rules.seats > 2:
                laid = [turn for turn in public.turns if isinstance(turn.move, Play)][-3:]
                recent = [((t.seat - viewer) % rules.seats, t.move.tile) for t in laid]
                assert [*snapshot.recent] == recent
            if not public.turns:
                won = not public.forced_opening and rules.lead is Lead.WINNER
                assert ("won the last round" in snapshot.prompt) == won
                continue
            last = public.turns[snapshot.moves_made - 1]
            if isinstance(last.move, Play):
                assert re.search(rf"{names[last.seat]}\b[^.]* {last.move.tile}", snapshot.news)
                assert (f" {last.points} points." in snapshot.news) == bool(last.points)
            elif last.move is Action.PASS:
                assert re.search(rf"{names[last.seat]}\b[^.]* passed[^.]*\.$", snapshot.news)
            elif last.seat != viewer:
                assert ("chose to draw" in snapshot.news) == last.free
            else:
                drawn = state.deal.boneyard[public.moves.count(Action.DRAW) - 1]
                assert snapshot.news.endswith(f"You drew {drawn}.") and snapshot.drawn == drawn


def test_a_preview_is_the_count_that_the_play_makes(snapshots):
    for match in random_positions(FIVES, 1, 60):
        for play, preview in snapshots(SeatedMatch(match, against(Level.EASY))).previews.items():
            after = match.play(play).round.public
            *terms, count = numbers(preview.count)
            assert sum(terms) == count == after.table.count
            assert preview.points == after.turns[-1].points
            assert terms == [half for end in preview.counted for half in end.halves]


def test_nothing_can_be_drawn_in_block(snapshots):
    snapshot = snapshots(SeatedMatch(next(random_positions(BLOCK, 1)), against(Level.EASY)))
    assert snapshot.undrawable == len(snapshot.boneyard) == 14 and "100" in snapshot.goal


def alone(match):
    return SeatedMatch(match, against(Level.EASY, match.rules.seats), slot="one")


def test_hidden_tiles_change_nothing_that_a_seat_is_given():
    match = case("larger/three-draw-out").rewound(1, 4)
    state, (own, second, third) = match.round, match.round.deal.hands
    unplayed = next(tile for tile in second if tile in state.hands[1])
    swap = {unplayed: state.boneyard[-1], state.boneyard[-1]: unplayed}
    second, boneyard = (
        tuple(swap.get(t, t) for t in each) for each in (second, state.deal.boneyard)
    )
    other = replace(state, deal=Deal((own, second, third), boneyard)).rewound(4)
    assert other.hands != state.hands
    views = [SeatedView.of(alone(replace(match, rounds=(each,)))) for each in (state, other)]
    assert views[0] == views[1] and views[0].seed is None


@pytest.mark.parametrize(
    ("name", "called", "row"),
    [
        ("capicua", "Capicúa +25", "Capicúa"),
        ("chuchazo-in-round-one", "Chuchazo +100", "Early round"),
        ("pass-bonus-all-round", "Pass all round +25", None),
        ("pass-bonus-on-the-opening", "Opening pass +25", None),
        ("cut-throat-wiped", "Broken (bruk)", "Broken (bruk)"),
    ],
)
def test_a_bonus_goes_by_its_own_name(snapshots, name, called, row):
    shown = [snapshots(alone(match)) for match in case(f"larger/{name}").positions()]
    assert called in [call.text for snapshot in shown for call in snapshot.calls]
    assert not row or row in [label for label, *_ in shown[-1].summary.rows]


def test_a_block_shows_the_count_that_decided_it(snapshots):
    card = snapshots(alone(case("../faults/block-card"))).summary
    assert "compare hands: Leo’s 11 against your 16." in card.detail
    assert ("Hands compared", "(16)", "(11)") in card.rows


@pytest.mark.parametrize("block", ["side", "hand", "blocker"])
def test_every_block_names_the_winning_count_first(snapshots, block):
    rules = PARTNERS.with_house({"block": block})
    ends = (m for seed in range(4) for m in random_positions(rules, seed) if m.round.outcome)
    blocks = [m for m in ends if m.round.public.is_blocked and m.round.outcome.winner is not None]
    assert blocks
    for match in blocks:
        outcome, card = match.round.outcome, snapshots(alone(match)).summary
        won = outcome.totals[outcome.winner] if block == "side" else outcome.dots[outcome.seat]
        counts = numbers(card.detail.split(". ")[1])
        assert counts[0] == won == min(counts) or "so the opener wins" in card.detail
        assert any(sorted(set(numbers(" ".join(row[1:])))) == counts for row in card.rows)


def test_a_bonus_that_is_withheld_says_why(snapshots):
    snapshot = snapshots(alone(case("customs/bonus-that-would-win")))
    assert snapshot.news.endswith("Pass all round: not scored, as it would win the match.")
    assert [call.text for call in snapshot.calls] == ["Pass all round: not scored, as it would win"]


def test_a_yield_is_told_to_every_seat(snapshots):
    match = case("customs/partner-must-open")
    mine = snapshots(alone(match))
    assert (mine.news, mine.prompt) == ("Rosa lets you open.", "Open with any tile.")
    assert snapshots(SeatedMatch(match, PEOPLE), 1).news == "Cy lets Ana open."
    opened = snapshots(alone(match.play(match.round.legal_moves[0])))
    assert [seat.opened for seat in opened.seats] == [True, False, False, False]
    assert [row.words for row in opened.notes.moves] == ["let you open", "opened with 0-0"]


def test_the_log_names_the_number_and_a_lead_has_its_own_sentence(snapshots):
    match = case("larger/three-draw-out")
    laid, rows = match.round.public.table.laid, snapshots(alone(match)).notes.moves
    assert [row.words for row in rows if row.tile][:2] == [
        f"opened with {laid[0].tile}",
        f"{laid[1].tile} on the {laid[1].inner}",
    ]
    leads = (m for m in random_positions(DRAW, 1) if m.rounds[1:] and m.round.public.turns)
    assert " opened with " in snapshots(alone(next(leads))).news


def test_the_winner_scores_your_dots(snapshots):
    ends = (match for seed in range(9) for match in random_positions(DRAW, seed))
    lost = next(match for match in ends if not match.round.hands[1])
    dots = dots_in(lost.round.hands[0])
    assert snapshots(alone(lost)).summary.detail == f"Jack scores your {dots} dots."


def test_a_name_cannot_reorder_the_text_around_it():
    assert isolated("José") == "José"
    assert isolated("Ana\u202e15") == "Ana15"
    assert isolated("\u05d3\u05df\u2069") == "\u2068\u05d3\u05df\u2069"
    assert [joined(names) for names in ([], ["Ana"], ["Ana", "Bo", "Inés"])] == [
        "",
        "Ana",
        "Ana, Bo and Inés",
    ]


def test_only_a_match_won_six_to_nothing_is_called_six_love(snapshots):
    match = case("../faults/six-love-to-win")
    won = match.play(match.round.legal_moves[0])
    assert snapshots(alone(won)).summary.headline == "Six-love! Your pair wins the match"
    first_to_six = random_match(PARTNERS.with_house({"award": "one"}), 1, target=6)
    assert all(first_to_six.scores)
    assert "Six-love" not in snapshots(alone(first_to_six)).summary.headline


def test_a_block_counts_your_dots_in_plain_spanish(snapshots):
    use_language("es")
    card = snapshots(alone(case("../faults/block-card"))).summary
    use_language("en")
    assert "11 de Leo contra tus 16." in card.detail


def test_cut_throat_goes_by_its_own_name(snapshots):
    snapshot = snapshots(alone(case("customs/cut-throat-for-three")))
    assert (snapshot.title, snapshot.house) == ("Cut-throat to 6", "3 players")
