import json
import os
import re
import tracemalloc
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dominoes.model.coach.topics import Topic
from dominoes.model.levels import Level
from dominoes.model.play.deals import seed_from_deal, seeded_deal
from dominoes.model.play.players import LONGEST_NAME, Computer, Person, against
from dominoes.model.play.seated_match import Origin, SeatedMatch
from dominoes.model.play.tiles import Tile
from dominoes.model.rules import DRAW, RULE_SETS, style_of
from dominoes.model.storage.errors import RecordError, StorageError
from dominoes.model.storage.files import write_atomically
from dominoes.model.storage.records import read_record, write_record
from tests.support import (
    CASES,
    FAULTS,
    GAMES_FOR_TWO,
    any_rules,
    case,
    random_match,
)

SAMPLE = Path(__file__).parent / "samples" / "match-1.json"
CLEAN = json.dumps(json.loads((CASES / "short-side-first.json").read_bytes()), indent=1)
NOON = datetime(2026, 3, 1, 12, tzinfo=timezone(timedelta(hours=5, minutes=30)))


@pytest.fixture
def file(tmp_path):
    return tmp_path / "match.json"


def read(file, content):
    file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return read_record(file, Level.HARD)


def refusal(file, content):
    with pytest.raises(RecordError) as caught:
        read(file, content)
    name, _, rest = str(caught.value).partition(": ")
    assert name == str(file) and rest.isprintable() and len(rest) < 200
    return rest


def changed(**fields):
    return json.loads(CLEAN) | fields


def with_round(**fields):
    return changed(rounds=[json.loads(CLEAN)["rounds"][0] | fields])


@pytest.mark.parametrize("rules", GAMES_FOR_TWO.values(), ids=GAMES_FOR_TWO)
def test_everything_but_the_slot_round_trips(file, rules):
    seated = SeatedMatch(
        random_match(rules, "süß 🁫", 60),
        against(Level.EXPERT),
        origin=Origin.REPLAYED,
        daily=date(2026, 3, 1),
        started=NOON,
        finished=NOON + timedelta(minutes=9),
        helped=True,
        hand_order=(Tile(6, 4), Tile(0, 0)),
        accuracy=0.0,
    )
    write_record(file, seated)
    again = read_record(file)
    assert again.slot != seated.slot and replace(again, slot=seated.slot) == seated
    assert again.match.dealer.seed == "süß 🁫"
    assert again.started.utcoffset() == NOON.utcoffset()


def test_deals_beyond_an_undo_survive(file):
    match = case("thirty-five")
    write_record(file, SeatedMatch(match.rewound(1, 2), against(Level.EASY)))
    assert read_record(file).match.dealer == match.dealer


def test_the_sample_of_version_1_opens():
    seated = read_record(SAMPLE)
    assert (seated.id, seated.level, seated.origin) == ("sample", Level.HARD, Origin.REPLAYED)
    assert (seated.started, seated.helped, seated.match.target) == (NOON, True, 150)
    assert (len(seated.match.round.public.moves), len(seated.hand_order)) == (4, 2)
    assert len(seated.match.dealer.recorded) == 2
    assert seated.match.dealer.deal(3, seated.match.rules) == seeded_deal("sample", 3).swapped()


def test_the_sample_of_version_2_opens():
    seated, hard = read_record(SAMPLE.with_name("match-2.json")), Computer(Level.HARD)
    assert seated.match.rules.house == {"lead": "winner", "award": "one", "block": "hand"}
    assert (str(style_of(seated.match.rules).label), seated.is_finished) == ("Jamaican", True)
    assert seated.players == (Person("Íñigo"), hard, Person("<b>Zoë & co"), hard)
    assert (seated.mirrors, seated.scorecard.habit) == ((0, 1), Topic.PARTNER)


@pytest.mark.parametrize("path", sorted(CASES.glob("*/*.json")), ids=lambda path: path.stem)
def test_house_rules_are_read_and_written_back(file, path):
    seated = read_record(path)
    write_record(file, seated)
    given, written = json.loads(path.read_bytes()), json.loads(file.read_bytes())
    assert seated.match == case(f"{path.parent.name}/{path.stem}") == read_record(file).match
    assert (written["version"], written["rounds"]) == (2, given["rounds"])


@pytest.mark.parametrize("game", RULE_SETS)
def test_any_house_rules_and_players_round_trip(file, game):
    rules = any_rules(RULE_SETS[game], game)
    players = (
        Computer(Level.EASY),
        Person("{0} 👩‍👩‍👧"),
        Person('"א"\\', elsewhere=True),
        Person(),
    ) * 2
    original = SeatedMatch(
        random_match(rules, 1, rules.targets[0]),
        players[: rules.seats],
        owner=1,
        mirrors=tuple(rules.sides),
        hinted=frozenset({(1, 4), (2, 0)}),
        hand_order=(Tile(12, 12),),
        chains=((5, 12), (12, 9)),
    )
    write_record(file, original)
    assert replace(read_record(file), slot=original.slot) == original


def test_every_record_is_written_as_version_2(file):
    write_record(file, read(file, changed(version=1)))
    written = json.loads(file.read_bytes())
    assert written["version"] == 2 and not {"house", "players"} & written.keys()


def test_who_plays_is_understood(file):
    assert read_record(FAULTS / "players-as-strings.json").players == (Person("Ana"), Person("Bo"))
    second = Computer(Level.HARD), Person()
    for fields in ({"owner": 1}, {"players": [{"level": " Hard"}, {"name": ""}]}):
        seated = read(file, changed(**fields))
        assert (seated.players, seated.owner, seated.level) == (second, 1, Level.HARD)


def test_a_name_is_one_short_line(file):
    listed = [{"name": " Ana\nSol\0\ud800 "}, {"name": "o" * 9999}]
    seated = read(file, changed(version=2, players=listed))
    assert seated.players == (Person("Ana Sol"), Person("o" * LONGEST_NAME))


@pytest.mark.parametrize("field", ["moves", "boneyard", "hands"])
def test_a_flood_of_faults_is_refused_at_the_first(file, field):
    content = json.dumps(with_round(**{field: [1] * 20_000})).encode()
    read(file, changed())  # Building the schema is not what is measured.
    tracemalloc.start()
    cause = refusal(file, content)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert f"'{field}' must be" in cause and most < 3_000_000


def test_what_could_not_be_read_back_is_not_written(file):
    match = random_match(DRAW, 1, 10)
    too_many = replace(match, rounds=match.rounds[:1] * 1001)
    for seated in (
        SeatedMatch(too_many, against(Level.EASY)),
        SeatedMatch(match, against(Level.EASY), "é" * 10**6),
    ):
        with pytest.raises(StorageError, match="a record holds at most"):
            write_record(file, seated)
    assert not file.exists()


def test_a_bare_record_gets_a_seed_a_level_and_a_steady_id(file):
    record = changed()
    record.pop("target", None)
    seated = read(file, record)
    assert seated.match.dealer.seed == seed_from_deal(seated.match.rounds[0].deal)
    assert (seated.level, seated.match.target) == (Level.HARD, 200)
    assert read(file, record).id == seated.id


def test_recorded_deals_win_over_the_seed(file):
    match = read(file, changed(seed="other")).match
    assert match == case("short-side-first")
    assert match.dealer.deal(2, match.rules) == seeded_deal("other", 2)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_encodings_and_line_ends(file, encoding):
    content = f"\n{CLEAN}\n".replace("\n", "\r\n").encode(encoding)
    assert read(file, content).match == case("short-side-first")


def test_spellings_and_unknown_fields(file):
    text = re.sub(r"(\d)-(\d)", r" \2 | \1 ", json.dumps(changed(note=[{}]))).lower()
    record = json.loads(text) | {"rules": " FIVES ", "target": 200.0, "version": 1.0}
    assert read(file, record).match == case("short-side-first")


@pytest.mark.parametrize(
    "field",
    [
        {"id": ["x"]},
        {"id": "\ud800"},
        {"started": "0001-01-01T00:00:00+14:00"},
        {"finished": 1e300},
        {"accuracy": float("nan")},
        {"accuracy": 1.5},
        {"hand_order": ["13-13"]},
        {"mirrors": [1, -1]},
        {"scorecard": {"decisions": 9, "loss": float("nan")}},
        {"scorecard": {"topic_losses": {"bluffing": 1}}},
        {"mirrors": [1, 2, 3]},
        {"hinted": [[1]]},
        {"chains": ["13-1"]},
        {"house": {"hand": 9}},  # An unknown field in version 1.
    ],
    ids=ascii,
)
def test_a_bad_field_that_changes_nothing_about_the_match_counts_as_absent(file, field):
    clean, seated = read(file, changed()), read(file, changed(**field))
    assert replace(seated, slot=clean.slot) == clean
    assert seated.match.dealer == clean.match.dealer


REFUSED = [
    (b"", "the file is empty"),
    (CLEAN.encode()[:200], "it is cut short"),
    (CLEAN.encode("utf-16")[:201], "it is cut short"),
    (b'{"a": tr', "it is cut short"),
    (b'{"a" 1}', "it is cut short, or is not valid JSON, at line 1, column 6"),
    (b"\x89PNG\r\n", "it is cut short, or is not text"),
    (b"[" * 200_000, "its JSON is nested too deeply"),
    (CLEAN.encode().ljust(1_000_001), "it is over the limit of 1,000,000 bytes"),
    (b'{"rules": 1, "rules": 2}', "the field 'rules' is given twice"),
    (CLEAN.replace(": 200", ": " + "9" * 9000).encode(), "the target must be from 10 to 1000"),
    ([], "it is not a match record"),
    ({"format": "dominoes-match", "version": 99}, "it is from a newer version"),
    ({"format": "dominoes-match", "version": 1}, "the field 'rules' is missing"),
    (changed(version=True), "'version' must be"),
    (changed(rules="<b>\nmexican"), "'<b>?mexican' is not a rule set"),
    (changed(version=2, house=[]), "'house' must give each house rule its value"),
    (changed(version=2, house={"jokers": 1}), "'jokers' is not a house rule"),
    (changed(version=2, house={"hand": 6}), "the house rule 'hand' must be one of"),
    (changed(version=2, house={"block": "side"}), "the house rule 'block' does not apply"),
    (changed(rules="partners"), "a record of Partners needs 'version' 2"),
    (changed(rules="train"), "a record of Mexican Train needs 'version' 2"),
    (changed(seed="\udfff"), "'seed' must be a text"),
    (changed(swapped="perhaps"), "'swapped' must be"),
    (changed(level="exprt"), "'level' must be easy, medium, hard or expert"),
    (changed(origin="delt"), "'origin' must be"),
    (changed(daily="2026-02-30"), "'daily' must be a date"),
    (changed(helped=[]), "'helped' must be"),
    (changed(later_deals=[{"hands": [[], []], "boneyard": []}]), "'later_deals' must hold"),
    (changed(later_deals=[7]), "'later_deals' must hold deals"),
    (changed(players=["Ana", "Bo", "Cy"]), "'players' must list 2 players, not 3"),
    (changed(players=["Ana", {"level": "hrad"}]), "'players' must give each seat"),
    (changed(players=["Ana", {"levle": "hard"}]), "'players' must give each seat either"),
    (changed(players=["Ana", "Hard"]), "'players' must give each"),
    (changed(players=["Ana", {"name": "Bo", "level": "easy"}]), "'players' must give"),
    (changed(players=[{"level": "easy"}] * 2), "'players' must have a person"),
    (changed(players=["Ana", {"level": "easy"}], owner=1), "'owner' must be the seat"),
    (changed(owner=2), "'owner' must be"),
    (changed(target=9), "the target must be from 10"),
    (changed(target=99.5), "'target' must be a whole number"),
    (changed(rounds=[]), "'rounds' must be a list of 1 to 1,000"),
    (changed(rounds=changed()["rounds"] * 1001), "'rounds' must be a list of 1 to 1,000"),
    (changed(rounds=[7]), "round 1: a round must have"),
    (changed(rounds=changed()["rounds"] * 2), "round 2: the round before this one is not over"),
    (with_round(hands=[[]]), "round 1: 'hands' must be 2 lists"),
    (with_round(boneyard=["13-1"]), "round 1: '13-1' is not a tile"),
    (with_round(boneyard=["0-0"] * 14), "round 1: 0-0 is dealt more than once"),
    (with_round(moves=["pass", 3]), "round 1, move 2: 'moves' must be"),
    (with_round(moves=["jump"]), "round 1, move 1: 'jump' is not a move"),
    (with_round(moves=["\ud800"]), "round 1, move 1: "),
    (with_round(moves=[changed()["rounds"][0]["moves"][0], "pass"]), "round 1, move 2: "),
]


@pytest.mark.parametrize(("content", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_bad_record_gets_one_line_with_its_cause(file, content, cause):
    assert refusal(file, content).startswith(cause)


def test_nothing_follows_the_end(file):
    record = json.loads((CASES / "target-in-mid-round.json").read_bytes())
    record["rounds"][-1]["moves"].append("pass")
    assert refusal(file, record).endswith("the match is already over")


def test_what_is_no_file(tmp_path):
    paths = [tmp_path, tmp_path / "absent", "nul\0"]
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        paths.append(tmp_path / "pipe")
    for path in paths:
        with pytest.raises(RecordError):
            read_record(path)
    for path in (tmp_path, tmp_path / "absent" / "match.json", "nul\0"):
        with pytest.raises(StorageError):
            write_record(path, read_record(SAMPLE))


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
FIELDS = [
    *json.loads(SAMPLE.read_bytes()),
    "daily",
    "finished",
    "accuracy",
    "scorecard",
    "mirrors",
    "players",
    "owner",
    "hinted",
    "chains",
    "hands",
    "moves",
]


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(FIELDS), ANY_JSON)
def test_any_value_is_refused_or_round_trips(file, field, value):
    record = (with_round if field in ("hands", "moves") else changed)(**{field: value})
    try:
        seated = read(file, record)
    except RecordError:
        refusal(file, record)
    else:
        write_record(file, seated)
        assert replace(read_record(file), slot=seated.slot) == seated


@pytest.mark.parametrize("dash", "‐‑‒–—−")
def test_a_tile_typed_with_any_dash_reads_as_with_a_hyphen(file, dash):
    clean = (CASES / "train" / "whole-match.json").read_text(encoding="utf-8")
    typed = re.sub(r"(?<=\d)-(?=\d)", dash, clean)
    assert read(file, typed.encode()).match == case("train/whole-match")


def test_a_house_rule_of_null_is_absent(file):
    record = json.loads((CASES / "train" / "whole-match.json").read_bytes())
    record["house"] = {"chain": None, "capicua": None} | record.get("house", {})
    assert read(file, record).match == case("train/whole-match")


def test_an_empty_boneyard_may_be_left_out(file):
    record = json.loads((CASES / "house" / "partners-out.json").read_bytes())
    for played in record["rounds"]:
        played["boneyard"] = None
    assert read(file, record).match == case("house/partners-out")
    for played in record["rounds"]:
        del played["boneyard"]
    assert read(file, record).match == case("house/partners-out")
    assert refusal(file, with_round(boneyard=None)) == (
        "round 1: the boneyard must hold 14 tiles, not 0"
    )


@pytest.mark.skipif(os.name == "nt", reason="POSIX modes")
def test_folders_made_for_a_save_are_closed_to_other_users(data_dir):
    write_atomically(data_dir / "matches" / "a.json", b"{}", make_folder=True)
    assert {each.stat().st_mode & 0o777 for each in (data_dir, data_dir / "matches")} == {0o700}
