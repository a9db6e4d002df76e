"""The chart of a review: its badges and its labels."""

from itertools import pairwise

import pytest

from dominoes.model.coach.grades import Grade
from dominoes.view.coach.chart import ChanceChart
from dominoes.viewdata.review import ChartPoint, Place


def test_of_a_crowd_of_faults_the_worst_and_the_current_one_have_badges(qtbot):
    qtbot.addWidget(chart := ChanceChart(2))
    chart.resize(300, 150)
    grades = dict.fromkeys(range(10, 22), Grade.MISTAKE) | {20: Grade.BLUNDER}
    points = [ChartPoint(Place(1, at), 0.4, None, grades.get(at)) for at in range(80)]
    chart.show_points(points, Place(1, 11))
    assert set(chart.badges()) == {11, 20}


@pytest.mark.parametrize("rounds", [17, 200])
def test_the_rounds_of_a_long_match_are_numbered_to_the_end_of_its_chart(qtbot, rounds):
    qtbot.addWidget(chart := ChanceChart(2))
    chart.resize(300, 150)
    places = [Place(number + 1, at) for number in range(rounds) for at in range(5)]
    chart.show_points([ChartPoint(place, 0.4, None, None) for place in places], places[0])
    labels = chart.round_labels()
    boxes = list(labels.values())
    assert "1" in labels and max(map(int, labels)) > 0.8 * rounds
    assert all(one.right() <= other.left() for one, other in pairwise(boxes))
    assert boxes[-1].right() <= chart.width()
