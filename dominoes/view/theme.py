"""The table's colours."""

from dataclasses import dataclass

from dominoes.model.preferences import Faces, ThemeName
from dominoes.viewdata.snapshot import SideCard

# For the numbers 0 to 12. Numbers that look alike differ under each kind of colour blindness too.
_ON_LIGHT = (
    *("#22222a", "#0482c4", "#c95400", "#09633e", "#b94f8d", "#976a00", "#22222a"),
    *("#6734c0", "#618001", "#df3857", "#00859b", "#73371c", "#25328d"),
)
_ON_DARK = (
    *("#f6f2e8", "#7cabd7", "#fd893d", "#15d19a", "#eda1d1", "#ecd935", "#f6f2e8"),
    *("#b38bfd", "#a2da47", "#f16072", "#71f0f4", "#fbc595", "#86a0fb"),
)
# For the third side and those after it.
_SIDES_ON_DARK = ("#ffb0d4", "#c4ee86", "#d3bcff", "#ffa860", "#f4f1e6", "#3fdcd2")
_SIDES_ON_LIGHT = ("#97287a", "#3d6b12", "#5b3bb0", "#00666b", "#4a3a28", "#8a1c1c")


@dataclass(frozen=True)
class Theme:
    felt: tuple[str, str]  # Under the lamp, and at the rim.
    ink: str
    soft_ink: str
    plate: str  # With its opacity, as #aarrggbb.
    edge: str
    accent: str  # Yours: the selection, your turn.
    on_accent: str
    rival: str  # The other side's.
    hint: str
    fault: str  # A move shown as a bad one.
    light: str  # On the halves that count.
    face: tuple[str, str]  # Top and bottom of the shading.
    side: str
    pip: str
    pip_colours: tuple[str, ...]
    back: tuple[str, str]
    emblem: str
    further_sides: tuple[str, ...] = _SIDES_ON_DARK
    flat: bool = False  # No grain, gloss or shading.

    def side_colour(self, side: SideCard) -> str:
        return (self.accent, self.rival, *self.further_sides)[side.colour]

    def number_colour(self, number: int) -> str:
        """On a tile's face."""
        return self.pip_colours[number]


THEMES = {
    ThemeName.GREEN: Theme(
        felt=("#2a7a56", "#0d3827"),
        ink="#fbf8ee",
        soft_ink="#c4ddcd",
        plate="#70051c12",
        edge="#26ffffff",
        accent="#ffd166",
        on_accent="#2b2000",
        rival="#8fd3ff",
        hint="#7dffd4",
        fault="#ff8468",
        light="#ffab00",
        face=("#fffdf5", "#ece3cb"),
        side="#b3a682",
        pip="#22222a",
        pip_colours=_ON_LIGHT,
        back=("#8a3038", "#611e27"),
        emblem="#e3b873",
    ),
    ThemeName.MIDNIGHT: Theme(
        felt=("#2f4170", "#0c1226"),
        ink="#f3f5fc",
        soft_ink="#bcc6e4",
        plate="#78060a1a",
        edge="#26ffffff",
        accent="#ffc978",
        on_accent="#2b1c00",
        rival="#8fdcff",
        hint="#86ffc8",
        fault="#ff7d6b",
        light="#ffa726",
        face=("#fbfcff", "#dbe1ef"),
        side="#939db8",
        pip="#161c33",
        pip_colours=_ON_LIGHT,
        back=("#2d7f8c", "#1b5663"),
        emblem="#cfeaf0",
    ),
    ThemeName.LINEN: Theme(
        felt=("#f3ead8", "#cdbb99"),
        ink="#2b241a",
        soft_ink="#594d3a",
        plate="#a0fffaf0",
        edge="#33402f14",
        accent="#b4431a",
        on_accent="#ffffff",
        rival="#1667a8",
        hint="#00875a",
        fault="#c4102c",
        light="#ffb84d",
        face=("#3b3a40", "#222126"),
        side="#0c0c0e",
        pip="#f6f2e8",
        pip_colours=_ON_DARK,
        back=("#8b6443", "#6a492d"),
        emblem="#ecd7ae",
        further_sides=_SIDES_ON_LIGHT,
    ),
    ThemeName.HIGH_CONTRAST: Theme(
        felt=("#000000", "#000000"),
        ink="#ffffff",
        soft_ink="#ffffff",
        plate="#ff000000",
        edge="#ffffffff",
        accent="#ffe600",
        on_accent="#000000",
        rival="#00d9ff",
        hint="#3dff6e",
        fault="#ff5c5c",
        light="#ff9500",
        face=("#ffffff", "#ffffff"),
        side="#8c8c8c",
        pip="#000000",
        pip_colours=_ON_LIGHT,
        back=("#2457ff", "#2457ff"),
        emblem="#ffffff",
        flat=True,
    ),
}


@dataclass(frozen=True)
class Look:
    """Everything besides size that decides how the table is painted."""

    theme_name: ThemeName = ThemeName.GREEN
    faces: Faces = Faces.PIPS
    pixel_ratio: float = 1.0
    text_size: int = 12  # The system font's, in pixels.
    large_set: bool = False  # Beyond the double six, each number always has its colour.

    @property
    def theme(self) -> Theme:
        return THEMES[self.theme_name]
