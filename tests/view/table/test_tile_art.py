import pytest
from PySide6.QtGui import QColor

from dominoes.model.play.tiles import Tile
from dominoes.model.preferences import Faces, ThemeName
from dominoes.view.table.items.tile_item import Pose
from dominoes.view.table.paint.tile_art import tile_pixmap
from dominoes.view.theme import THEMES, Look
from dominoes.viewdata.snapshot import SideCard


def contrast(one, other):
    def luminance(name):
        linear = [
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in QColor(name).getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    low, high = sorted((luminance(one), luminance(other)))
    return high / low


@pytest.mark.parametrize(
    ("angle", "pip_at"), [(0, (25, 23)), (90, (25, 24)), (180, (75, 23)), (270, (25, 72))]
)
def test_the_high_half_turns_with_the_angle(qapp, angle, pip_at):
    image = tile_pixmap(Tile(1, 0), angle, 50, Look()).toImage()
    opposite = image.width() - pip_at[0], image.height() - 3 - pip_at[1]
    assert image.pixelColor(*pip_at).lightness() < 110 < image.pixelColor(*opposite).lightness()


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_art_is_made_for_the_screen_and_lies_on_its_pixels(qapp, ratio):
    pixmap = tile_pixmap(Tile(6, 4), 0, 40, Look(ThemeName.GREEN, Faces.NUMERALS, ratio))
    assert (pixmap.height(), pixmap.devicePixelRatio()) == (40 * ratio, ratio)
    corner = Pose(100.37, 61.9, 0, 40).snapped(ratio).rect.topLeft() * ratio
    assert corner.toTuple() == pytest.approx(corner.toPoint().toTuple())


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_every_theme_is_legible(theme):
    assert all(contrast(theme.ink, felt) >= 4.5 for felt in theme.felt)
    assert all(contrast(theme.soft_ink, felt) >= 3 for felt in theme.felt)
    assert contrast(theme.accent, theme.on_accent) >= 4.5
    assert all(contrast(pip, theme.face[1]) >= 3 for pip in (theme.pip, *theme.pip_colours))
    sides = [theme.side_colour(SideCard("", 0, "", place)) for place in range(8)]
    assert len(set(sides)) == 8 and all(contrast(one, theme.on_accent) >= 4.5 for one in sides)


@pytest.mark.parametrize("faces", Faces)
def test_every_number_of_the_largest_set_has_its_own_face(qapp, faces):
    look = Look(faces=faces, large_set=True)
    images = [tile_pixmap(Tile(n, n), 0, 30, look).toImage() for n in range(13)]
    assert len({bytes(image.constBits()) for image in images}) == 13
