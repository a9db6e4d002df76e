import json
import re

import pytest

from dominoes.cli.main import main
from dominoes.model.levels import Level
from dominoes.model.play.players import Computer, Person, against
from dominoes.model.play.seated_match import SeatedMatch
from dominoes.model.rules import DRAW, TRAIN
from dominoes.model.storage.records import write_record
from tests.support import CASES, FAULTS, case, random_match


def run(capsys, *words):
    status = main(list(map(str, words)))
    return status, *capsys.readouterr()


@pytest.mark.parametrize(
    "name", ["blocked-tie", "short-side-first", "club-short-sides-still-closed", "no-double-dealt"]
)
def test_json_has_an_entry_for_each_move_with_an_alternative(capsys, name):
    status, out, err = run(capsys, "review", "--json", CASES / f"{name}.json")
    assert (status, err) == (0, "")
    decisions, rounds = json.loads(out)["decisions"], case(name).rounds
    places = [(n, index) for n, played in enumerate(rounds, 1) for index in played.decisions(0)]
    assert [(entry["round"], entry["index"]) for entry in decisions] == places
    for entry in decisions:
        played = rounds[entry["round"] - 1]
        assert entry["played"] == str(played.public.moves[entry["index"]])
        assert entry["best"] in map(str, played.rewound(entry["index"]).legal_moves)
        assert 0 <= entry["cost"] <= entry["loss"] <= 1
        assert entry["reason"] is None or entry["reason"].endswith(".")
        assert not re.search(r"seat \d", entry["reason"] or "")
        assert (entry["grade"] == "best") == (entry["best"] == entry["played"])


def test_the_table_agrees_with_the_json_and_opens_on_the_verdict(capsys, tmp_path):
    file, match = tmp_path / "match.json", random_match(DRAW, 4, 10)
    write_record(file, SeatedMatch(match, against(Level.EASY)))
    decisions = json.loads(run(capsys, "review", "--json", file)[1])["decisions"]
    status, out, _ = run(capsys, "review", file)
    assert status == 0 and out.replace(str(file), "").encode("cp1252") and decisions
    for entry in decisions:
        row = rf"{entry['round']} +{entry['index'] + 1} +{entry['played']} +\S+% +{entry['best']} "
        assert re.search(row, out)
    assert re.search(r"\n\n(You played like|Too few).*\n.* tiles.*\n", out)


def test_a_later_tile_keeps_its_loss_against_the_draw_but_is_charged_among_tiles(capsys, tmp_path):
    record = json.loads((FAULTS / "review-totals-past-100.json").read_text(encoding="utf-8"))
    second = record["rounds"][1]
    file = tmp_path / "match.json"
    record["rounds"] = [second | {"moves": second["moves"][:7]}]
    file.write_text(json.dumps(record), encoding="utf-8")
    first, *later = json.loads(run(capsys, "review", "--json", file)[1])["decisions"]
    assert first["cost"] == first["loss"] > 0.3 and first["topic"] == "free-draws"
    assert later and "among_tiles" not in first
    for entry in later:
        assert entry["best"] == "draw" != entry["among_tiles"]["best"]
        assert entry["loss"] > 0.3 > entry["cost"] and "boneyard" in entry["reason"]
    assert max(map(float, re.findall(r"([\d.]+)%", run(capsys, "review", file)[1]))) <= 100


@pytest.mark.parametrize("name", ["review-unclear-is-charged", "review-accuracy-zero"])
def test_a_move_too_close_to_call_costs_nothing(capsys, name):
    out = run(capsys, "review", FAULTS / f"{name}.json")[1]
    assert "to tell your level" in out and "no clear fault" not in out
    assert not re.search(r"% +Too close to call", out)
    assert "gave away" not in out


@pytest.mark.parametrize("rules", [DRAW, TRAIN], ids=lambda rules: rules.name)
def test_a_larger_table_is_reviewed_for_its_owner(capsys, tmp_path, rules):
    rules, file, easy = rules.with_house({"players": 3}), tmp_path / "m.json", Computer(Level.EASY)
    match = random_match(rules, 1, rules.targets[0])
    write_record(file, SeatedMatch(match, (easy, Person(), easy), owner=1))
    decisions = json.loads(run(capsys, "review", "--json", file)[1])["decisions"]
    assert [entry["index"] for entry in decisions if entry["round"] == 1] == (
        match.rounds[0].decisions(1)
    )
    out = run(capsys, "review", file)[1]
    result = "you won" if match.winner == 1 else "you lost"
    assert "{} {}-{}-{}".format(result, *match.scores[1:], match.scores[0]) in out
    assert re.search("tiles than|average tiles", out)


@pytest.mark.parametrize("damage", ["missing", "cut short", "illegal move"])
def test_a_bad_record_is_refused_as_replay_refuses_it(capsys, tmp_path, damage):
    file, text = tmp_path / "bad.json", (CASES / "blocked-tie.json").read_text(encoding="utf-8")
    if damage != "missing":
        file.write_text(text[:50] if damage == "cut short" else text.replace("pass", "6-6 L", 1))
    refusal = run(capsys, "review", file)
    assert refusal == run(capsys, "replay", file) == run(capsys, "review", "--json", file)
    assert refusal[:2] == (2, "") and "bad.json" in refusal[2]
