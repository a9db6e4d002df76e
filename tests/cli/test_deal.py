import json

import pytest

from dominoes.cli.main import main


def dealt(capsys, *words):
    assert main(["deal", "--seed", "test", *words]) == 0
    deal = json.loads(capsys.readouterr().out)
    return [*deal["hands"], deal["boneyard"]]


@pytest.mark.parametrize(
    ("words", "sizes"),
    [(["--house", "hand=9"], [9, 9, 10]), (["--rules", "Partners"], [7, 7, 7, 7, 0])],
)
def test_the_rules_only_cut_the_same_order_of_tiles_differently(capsys, words, sizes):
    usual, parts = dealt(capsys), dealt(capsys, *words)
    assert list(map(len, parts)) == sizes
    assert [tile for part in parts for tile in part] == [tile for part in usual for tile in part]
