"""What each kind of reason claims, checked by playing both moves in the real round."""

import re

from dominoes.model.coach.reason import Kind
from dominoes.model.play.points import Ending, ScoredFor
from dominoes.model.play.tiles import dots_in
from tests.model.coach.claim import figures, holds

CHECKS = {}


def checks(*kinds):
    return lambda check: CHECKS.update(dict.fromkeys(kinds, check))


def check(claim):
    claim.check_tiles_and_clues()
    CHECKS[claim.reason.kind](claim)


@checks(Kind.WINS_MATCH)
def _(c):
    assert c.better.state.outcome.ending is Ending.TARGET_REACHED
    assert c.says["points"] == c.better.points


@checks(Kind.GOES_OUT)
def _(c):
    outcome = c.better.state.outcome
    assert outcome.ending is Ending.WENT_OUT
    assert "match" not in c.text or c.better.state.scores[outcome.winner] >= c.public.target
    for name, bonus in (("capicúa", ScoredFor.CAPICUA), ("chuchazo", ScoredFor.CHUCHAZO)):
        said = re.findall(rf"{name}, worth (\d+)", c.text)
        assert said == [str(each.points) for each in outcome.scored if each.reason is bonus]


@checks(Kind.BLOCKS, Kind.AVOIDS_BLOCK)
def _(c):
    blocker, other = c.both if c.reason.kind is Kind.BLOCKS else c.both[::-1]
    end = blocker.played_through()
    assert end.outcome.ending is Ending.BLOCKED and holds([*other.kept, *c.unseen], other.open)
    assert str(dots_in(c.unseen)) in str(c.reason.working)
    for blank, seat in (("own", c.me), ("other", c.next)):
        assert "about" in str(c.says[blank]) or c.says[blank] == end.outcome.dots[seat]
    if "plays on." not in c.text:
        assert (c.number("own") < c.number("other")) == (c.reason.kind is Kind.BLOCKS)


@checks(Kind.SCORES)
def _(c):
    assert c.says["own"] == c.better.points == sum(map(int, c.says["terms"].split("+")))
    assert c.says.get("other", 0) == c.worse.points < c.better.points


@checks(Kind.SAFER_REPLY)
def _(c):
    own, other = ([p for t in c.possible if (p := each.scores(t))] for each in c.both)
    assert c.seat == c.next
    if c.counts:
        assert c.counts == [len(own), len(other)] and len(own) < len(other)
    else:
        assert c.says.get("most", 0) == max(own, default=0) < c.says["points"]
        assert c.worse.scores(c.says["tile"]) == c.says["points"] and c.says["tile"] in c.possible
        assert c.says.get("count", c.better.table.count) == c.better.table.count


def tally(c, holds_after):
    """After how many replies something holds, and how many there are, for each move."""
    for each in c.both:
        replies = each.after_replies(c.possible)
        yield sum(all(holds_after(each, t) for t in tables) for tables in replies), len(replies)


@checks(Kind.SETS_UP_SCORE)
def _(c):
    (own, replies), (other, others) = tally(c, lambda a, t: any(a.scores(k, t) for k in a.kept))
    assert (c.says.get("own", replies), c.says.get("replies", replies)) == (own, replies)
    assert (c.says.get("other", 0), c.says.get("others", others)) == (other, others)
    assert own / replies > other / others and c.rules.seats == 2


@checks(Kind.PLAYS_NEXT_TURN)
def _(c):
    (own, replies), (other, others) = tally(c, lambda a, t: any(map(t.plays_for, a.kept)))
    assert (c.says.get("own", replies), c.says.get("replies", replies)) == (own, replies)
    assert (c.says.get("other", 0), c.says.get("others", others)) == (other, others)
    assert own / replies > other / others and c.rules.seats == 2


@checks(Kind.SETS_UP_BONUS)
def _(c):
    state = c.better.played_through()
    assert state.to_move == c.me
    assert state.play(state.legal_moves[0]).public.turns[-1].points == c.says["points"]
    assert any(holds(c.may_hold(seat), c.worse.open) for seat in c.rules.others(c.me))


@checks(Kind.END_LACKED)
def _(c):
    numbers = figures(c.says["numbers"])
    assert c.seat in c.rules.opponents(c.me) and numbers <= c.better.open
    assert figures(c.says["instead"]) <= c.worse.open - numbers
    if re.search("nothing open but|squares", c.text):
        assert numbers == c.better.open != c.worse.open
    else:
        assert not numbers & c.worse.open
    assert c.rules.draws or not holds(c.state.hands[c.seat], numbers)


@checks(Kind.KEEPS_LACKED)
def _(c):
    assert c.seat in c.rules.opponents(c.me) and figures(c.says["numbers"]) == {c.number()}
    assert holds(c.better.kept, [c.number()]) == [c.says["tile"]] == [c.worse.tile]


@checks(Kind.FEWER_FIT, Kind.MORE_FOR_PARTNER)
def _(c):
    own, other = (len(holds(c.may_hold(c.seat), each.open)) for each in c.both)
    assert figures(c.says.get("numbers", c.better.open)) == c.better.open
    if c.reason.kind is Kind.FEWER_FIT:
        assert own < other and c.seat == c.next
    else:
        assert own > other and c.seat == c.rules.partner_of(c.me)
    if "might have" in c.text:
        assert (c.counts[0], c.says["other"]) == (own, other)
    else:
        assert len(holds(c.state.hands[c.seat], c.better.open)) == own
        assert (c.counts[0] if own else 0, c.counts[-1]) == (own, other)


@checks(Kind.SCARCER_NUMBER)
def _(c):
    number, instead = c.number(), c.number("instead")
    assert number in c.better.open - c.worse.open and instead in c.worse.open - c.better.open
    assert c.counts[0] == c.out(number) < c.out(instead) == c.says["other"]


@checks(Kind.SQUARES)
def _(c):
    assert c.better.open == {c.number()} and len(c.worse.open) > 1
    assert c.counts[0] == c.out(c.number()) < len(holds(c.unseen, c.worse.open)) == c.says["other"]


@checks(Kind.HANGS_DOUBLE)
def _(c):
    tile = c.says["tile"]
    assert tile in c.unseen and c.better.is_hung(tile) and not c.worse.is_hung(tile)


@checks(Kind.SAVES_DOUBLE)
def _(c):
    tile = c.says["tile"]
    assert tile in c.better.kept and c.worse.is_hung(tile) and not c.better.is_hung(tile)


@checks(Kind.OWN_END, Kind.HOLDS_LAST)
def _(c):
    number = c.number()
    assert number in c.better.open & c.better.numbers and not c.out(number)
    assert number not in c.worse.open & c.worse.numbers
    if c.reason.kind is Kind.HOLDS_LAST:
        assert holds(c.better.kept, [number]) == [c.says["tile"]] == [c.worse.tile]


@checks(Kind.KEEPS_KEY)
def _(c):
    assert c.says["tile"] == c.worse.tile and c.number() in set(c.worse.tile) - set(c.better.tile)
    assert c.counts == [c.out(c.number())]


@checks(Kind.LONG_NUMBER)
def _(c):
    assert c.number() in c.better.open - c.worse.open
    assert c.counts == [len(holds(c.better.kept, [c.number()]))]
    assert all(len(holds(c.worse.kept, [n])) < c.counts[0] for n in c.worse.open - c.better.open)


@checks(Kind.FOLLOW_UP)
def _(c):
    numbers, other = figures(c.says["numbers"]), len(holds(c.worse.kept, c.worse.open))
    assert numbers <= c.better.open and c.counts[0] == len(holds(c.better.kept, numbers)) > other
    assert c.counts[1:] == [other] * bool(other)


@checks(Kind.ANSWERS_EVERY_END)
def _(c):
    assert figures(c.says["numbers"]) == c.better.open <= c.better.numbers
    assert c.number() in c.worse.open - c.worse.numbers


@checks(Kind.MORE_NUMBERS)
def _(c):
    numbers, spent = figures(c.says["numbers"]), set(c.better.tile) - c.better.numbers
    assert holds(c.better.kept, numbers) == [c.says["tile"]] == [c.worse.tile]
    assert set(filter(c.out, spent)) == figures(c.says.get("spent")) and all(map(c.out, numbers))
    assert len(figures(c.says.get("spent"))) < len(numbers)


@checks(Kind.COMMONER_NUMBER)
def _(c):
    kept, spent = c.number("kept"), c.number("spent")
    assert (
        kept in c.better.numbers - c.worse.numbers and spent in c.worse.numbers - c.better.numbers
    )
    assert c.counts[0] == c.out(kept) > c.out(spent) == c.says["own"]


@checks(Kind.LEADS_DOUBLE, Kind.SHEDS_DOUBLE)
def _(c):
    assert c.better.tile == (c.number(),) * 2 and c.better.tile in c.worse.kept
    assert (c.reason.kind is Kind.SHEDS_DOUBLE) or not c.public.turns
    if "highest" in c.text:
        assert all(tile < c.better.tile for tile in c.better.kept if tile.is_double)
    else:
        assert not c.worse.tile.is_double


@checks(Kind.HARDER_DOUBLE)
def _(c):
    assert c.better.tile.is_double and c.says["tile"] == c.worse.tile == (c.number(),) * 2
    own, other = (len(holds(each.kept, each.tile)) for each in c.both)
    assert c.counts == [other] and own < other


@checks(Kind.SAFE_END)
def _(c):
    assert c.number() in c.better.open - c.worse.open and c.seat == c.next
    assert c.says["tile"] in holds(c.better.kept, [c.number()])


@checks(Kind.OPENS_FOR_DOUBLE)
def _(c):
    double = c.says["tile"]
    assert double.is_double and double in c.better.kept and double in c.worse.kept
    assert c.better.table.plays_for(double) and not c.worse.table.plays_for(double)


@checks(Kind.HEAVIER)
def _(c):
    assert c.counts == [c.better.tile.dots] and c.says["tile"] == c.worse.tile
    assert c.says["more"] == c.better.tile.dots - c.worse.tile.dots > 0


@checks(Kind.PARTNERS_NUMBER)
def _(c):
    c.check_lead()
    assert c.seat == c.rules.partner_of(c.me) and c.number() in c.better.open - c.worse.open
    assert ("It keeps" in c.text) == (c.number() in c.was_open)


@checks(Kind.COVERS_OPPONENT)
def _(c):
    c.check_lead()
    assert c.seat in c.rules.opponents(c.me) and c.number() in c.worse.open - c.better.open
    assert ("It covers" in c.text) == (c.number() in c.was_open)


@checks(Kind.SPARES_PARTNER)
def _(c):
    assert c.seat == c.rules.partner_of(c.me) and c.number() in c.worse.open - c.better.open
    assert figures(c.says["numbers"]) == {c.number()}
    assert ("It covers" in c.text) == (c.number() in c.was_open)


@checks(Kind.TAKES_BONEYARD)
def _(c):
    assert c.counts == [c.public.drawable]


@checks(Kind.DRAWS_TO_SCORE)
def _(c):
    best = max(c.better.scores(tile) for tile in c.state.hands[c.me])
    assert c.says.get("points", 0) == best
    assert c.counts == [sum(c.better.scores(tile) > best for tile in c.unseen)]


@checks(Kind.DRAW_KEEPS_SCORE)
def _(c):
    assert c.better.state.to_move == c.me and c.says["tile"] in c.state.hands[c.me]
    assert c.better.scores(c.says["tile"]) == c.says["points"] > c.worse.points


@checks(Kind.DRAWS_FOR_NUMBERS)
def _(c):
    if "number" in c.says:
        assert c.number() in c.was_open and not holds(c.state.hands[c.me], [c.number()])
    else:
        assert not holds(c.worse.kept, c.worse.open)


@checks(Kind.DRAWS_FOR_SAFETY)
def _(c):
    assert c.says["tile"] in c.possible and c.worse.scores(c.says["tile"]) == c.says["points"] > 0


@checks(Kind.NO_NEED_TO_DRAW)
def _(c):
    if "going out" in c.text:
        assert c.counts == [len(c.better.kept)]
    elif "left." not in c.text:
        assert c.better.points >= max(map(c.worse.scores, c.unseen))
