"""Every system's icon, drawn from the one SVG."""

from pathlib import Path

from PIL import Image
from product import RESOURCES
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SVG = RESOURCES / "icons" / "app.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)
MACOS_MARGIN = 0.07  # Apple's grid leaves more room around an icon than ours has.


def render(size: int, margin: float = 0.0) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    inset = size * margin
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(
            painter, QRectF(inset, inset, size - 2 * inset, size - 2 * inset)
        )
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def write_ico(path: Path) -> Path:
    *smaller, largest = (render(size) for size in SIZES)
    largest.save(path, sizes=[(size, size) for size in SIZES], append_images=smaller)
    return path


def write_icns(path: Path) -> Path:
    render(1024, MACOS_MARGIN).save(path)
    return path


def write_banner(path: Path) -> Path:
    """The picture beside the Windows installer's first page, at twice its size for fine screens."""
    banner = Image.new("RGB", (328, 628), "#0a3524")
    icon = render(240)
    banner.paste(icon, (44, 110), icon)
    banner.save(path)
    return path
