import pytest

from dominoes.model.preferences import Speed
from tests.monkey import Monkey


@pytest.mark.parametrize(("seed", "speed"), [(1, Speed.NORMAL), (2, Speed.NONE)])
def test_the_table_survives_a_monkey(start, seed, speed):
    monkey = Monkey(start(speed=speed), seed)
    monkey.run(500)
    assert monkey.done["actions"] == 500 and monkey.done["on Jack's turn"]
