from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from dominoes.model.preferences import ThemeName
from dominoes.view.palette import palette_of
from dominoes.view.widgets.menu import Menu

PRESS, NO_KEYS = QEvent.Type.KeyPress, Qt.KeyboardModifier.NoModifier


def test_a_separator_shows_in_a_dark_menu(qapp):
    menu = Menu()
    menu.setPalette(palette_of(ThemeName.GREEN))
    menu.addAction("Above")
    separator = menu.addSeparator()
    menu.addAction("Below")
    line = menu.grab().toImage().pixelColor(menu.actionGeometry(separator).center())
    assert line.lightness() > menu.palette().base().color().lightness() + 40


def test_a_key_that_reaches_a_menu_goes_to_its_open_submenu(qtbot):
    menu, submenu = Menu(), Menu("&Resume")
    qtbot.addWidget(menu)
    row = submenu.addAction("A match")
    menu.addMenu(submenu)
    menu.popup(QPoint())
    QApplication.sendEvent(menu, QKeyEvent(PRESS, Qt.Key.Key_R, NO_KEYS, "r"))
    assert submenu.activeAction() is row
    taken = []
    row.triggered.connect(lambda: taken.append(row))
    menu.keyPressEvent(QKeyEvent(PRESS, Qt.Key.Key_Return, NO_KEYS))
    assert taken and not menu.isVisible()
