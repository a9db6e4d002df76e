import subprocess
import sys

import pytest

from dominoes.cli.main import main
from dominoes.model.storage.records import read_record
from tests.servers import free_port


@pytest.fixture
def run(servers):
    started = []

    def start(*words):
        command = [sys.executable, "-m", "dominoes", *words]
        pipe = subprocess.PIPE
        started.append(subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True))
        return started[-1]

    yield start
    for program in started:
        program.kill()
        program.communicate()


def test_four_programs_play_partners_and_each_gets_the_record(run, tmp_path):
    host = run("host", "--rules", "partners", "--target", "40", "guest", "hard", "guest", "guest")
    codes = [host.stdout.readline() for _ in range(3)]
    slip = run("join", codes[0].partition("-")[0] + "-wrong-words", "easy")
    assert slip.communicate(timeout=60) == ("", "that code is wrong: check its two words\n")
    assert slip.returncode == 2
    guests = [run("join", f" “{code.upper().replace('-', ' ')}”.", "medium") for code in codes]
    records = []
    for number, program in enumerate([host, *guests]):
        line, errors = program.communicate(timeout=60)
        assert (program.returncode, errors, line.count("\n")) == (0, "", 1)
        (file := tmp_path / f"{number}.json").write_text(line, encoding="utf-8")
        records.append(read_record(file))
    assert [each.owner for each in records] == [1, 0, 2, 3]
    assert all(each.is_finished and each.match == records[0].match for each in records)
    assert len({each.match.dealer.seed for each in records}) == 2


def test_a_server_that_cannot_be_reached_is_named(capfd, monkeypatch):
    port = free_port()
    monkeypatch.setenv("DOMINOES_RELAY", f"ws://127.0.0.1:{port}/v1")
    for words in (
        ["join", "4-megaton-banjo", "easy"],
        ["host", "--rules", "draw", "easy", "guest"],
    ):
        assert main(words) == 2
        assert capfd.readouterr() == (
            "",
            f"the server 127.0.0.1:{port} cannot be reached: "
            "check your internet connection, or wait a few minutes\n",
        )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["host", "--rules", "draw", "guest"], "need 2 players"),
        (["host", "--rules", "draw", "genius", "guest"], "'genius' is not a player"),
        (["join", "megaton", "easy"], "a code is a number and two words"),
    ],
)
def test_bad_words_get_one_line(capfd, words, cause):
    assert main(words) == 2
    out, err = capfd.readouterr()
    assert (out, err.count("\n")) == ("", 1) and cause in err


def test_a_match_that_nobody_wins_stops_at_the_round_limit(servers):
    program = (
        "import sys; from dominoes.model.play import match; match.MAX_ROUNDS = 3;"
        "from dominoes.cli.main import main; sys.exit(main(sys.argv[1:]))"
    )
    command, pipe = [sys.executable, "-c", program], subprocess.PIPE
    options = {"stdout": pipe, "stderr": pipe, "text": True}
    words = ["host", "--rules", "draw", "--target", "1000", "easy", "guest"]
    with (
        subprocess.Popen([*command, *words], **options) as host,
        subprocess.Popen([*command, "join", host.stdout.readline(), "easy"], **options) as guest,
    ):
        try:
            endings = [(*each.communicate(timeout=60), each.returncode) for each in (host, guest)]
        finally:
            host.kill()
            guest.kill()
    assert endings == [("", "a match stops at 1,000 rounds, and nobody has won this one\n", 2)] * 2
