import pytest

from dominoes.view.table.accessibility.proxies import AccessibleProxies
from dominoes.view.table.accessibility.reader import TableReader
from dominoes.view.table.table_area import TableArea


@pytest.fixture
def show(qtbot):
    """Open a table by itself. What its reader says is kept in `said`."""

    areas = []  # Or one that a test does not hold would be freed.

    def show_area(snapshot, size=(900, 620)):
        area = TableArea(snapshot)
        qtbot.addWidget(area)
        areas.append(area)
        area.reader, area.said = TableReader(area.table), []
        area.reader.said.connect(area.said.append)
        area.proxies = AccessibleProxies(area.table, area.reader)
        area.resize(*size)
        area.show()
        area.activateWindow()
        qtbot.waitUntil(area.isActiveWindow)
        area.table.setFocus()
        area.table.table_scene.finish_animations()
        return area

    return show_area
