"""The theme in use, and the style sheet that dresses Qt's own controls in it."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QPen
from PySide6.QtWidgets import QApplication, QWidget

from dominoes.assets import resource_path
from dominoes.model.preferences import ThemeName
from dominoes.view.theme import THEMES, Look, Theme

RADIUS = 12  # Of a card's corners.
GAP = 12  # Between cards, and inside their edges.
_THEME_PROPERTY = "theme"


def style_controls(name: ThemeName) -> None:
    """Dress every control of the application in a theme, whose palette must be set already."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    app.setProperty(_THEME_PROPERTY, name.value)
    # Or a style sheet would stop fonts and palettes from reaching child widgets.
    app.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    theme = THEMES[name]
    colours = {
        "ink": QColor(theme.ink),
        "soft_ink": QColor(theme.soft_ink),
        "faint_ink": faded(theme.ink, 0.45),
        "accent": QColor(theme.accent),
        "lit": QColor(theme.accent).lighter(112),
        "wash": faded(theme.accent, 0.16),
        "on_accent": QColor(theme.on_accent),
        "control": QColor(theme.plate),
        "edge": QColor(theme.edge),
        "outline": faded(theme.ink, 1 if theme.flat else 0.3),
        "base": app.palette().base().color(),
    }
    values = {key: colour.name(QColor.NameFormat.HexArgb) for key, colour in colours.items()}
    for mark, ink in (("up", theme.ink), ("down", theme.ink), ("tick", theme.on_accent)):
        shade = "light" if QColor(ink).lightnessF() > 0.5 else "dark"
        values[mark] = resource_path("icons", f"{mark}-{shade}.svg").as_posix()
    sheet = resource_path("controls.qss").read_text(encoding="utf-8")
    app.setStyleSheet(Template(sheet).substitute(values))


def current_theme() -> Theme:
    """The theme in use. Ask for it while painting, which a change of theme triggers."""
    return THEMES[_theme_name()]


def current_look(widget: QWidget) -> Look:
    """What the table's painters need, to paint felt or tiles on a widget."""
    return Look(_theme_name(), pixel_ratio=widget.devicePixelRatioF())


def _theme_name() -> ThemeName:
    app = QApplication.instance()
    return ThemeName((app and app.property(_THEME_PROPERTY)) or ThemeName.GREEN)


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def scaled_font(scale: float = 1, *, bold: bool = False) -> QFont:
    """The system's font, `scale` times as large."""
    font = QFont()  # What is not set on it goes on following the system's.
    if scale != 1:
        font.setPointSizeF(QFontInfo(font).pointSizeF() * scale)
    if bold:
        font.setWeight(QFont.Weight.DemiBold)
    return font


def round_pen(colour: QColor, width: float) -> QPen:
    return QPen(
        colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )
