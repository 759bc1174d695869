"""Badges and icons, drawn from their SVG at the screen's own resolution, and what painted widgets share."""

import functools
import re
from collections.abc import Callable

from PySide6.QtCore import QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QIcon, QImage, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from chessrank_desktop.scoring.label import Label
from chessrank_desktop.system.paths import resource

_GREY = "#808a99"
_ICON_PIXELS = 76
CENTRED = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def painted(size: QSize, ratio: float, paint: Callable[[QPainter], object]) -> QImage:
    """What `paint` draws, on a transparent ground."""
    image = QImage(size * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint(painter)
    return image


def render_svg(svg: str | bytes, pixels: int) -> QImage:
    renderer = QSvgRenderer(QByteArray(svg.encode() if isinstance(svg, str) else svg))
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return painted(QSize(pixels, pixels), 1, lambda painter: renderer.render(painter, QRectF(0, 0, pixels, pixels)))


@functools.cache
def _badge_svg(label: Label) -> str:
    return resource("badges", f"{label}.svg").read_text(encoding="utf-8")


@functools.cache
def badge_color(label: Label) -> str:
    return str(re.findall(r'fill="(#\w+)"', _badge_svg(label))[0])


@functools.lru_cache(maxsize=128)
def badge(label: Label, size: int, ratio: float) -> QPixmap:
    pixmap = QPixmap.fromImage(render_svg(_badge_svg(label), round(size * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


@functools.cache
def icon(name: str) -> QIcon:
    """They are a mid grey, which stands out on both themes."""
    return QIcon(str(resource("icons", f"{name}.svg")))


@functools.cache
def inked_icon(name: str, ink: str, disabled: str) -> QIcon:
    """For a button that has no text, where the grey would look disabled."""
    made, svg = QIcon(), resource("icons", f"{name}.svg").read_text(encoding="utf-8")
    for mode, color in ((QIcon.Mode.Normal, ink), (QIcon.Mode.Disabled, disabled)):
        made.addPixmap(QPixmap.fromImage(render_svg(svg.replace(_GREY, color), _ICON_PIXELS)), mode)
    return made


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def draw_box(painter: QPainter, rect: QRectF, fill: str | QColor, radius: float, edge: QPen | None = None) -> None:
    painter.setPen(edge or Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(rect, radius, radius)


def draw_text(painter: QPainter, rect: QRectF, text: str, face: QFont, ink: str, align: Qt.AlignmentFlag) -> None:
    painter.setFont(face)
    painter.setPen(QColor(ink))
    painter.drawText(rect, align, text)


def draw_elided(painter: QPainter, rect: QRectF, text: str, face: QFont, ink: str, align: Qt.AlignmentFlag) -> int:
    """Shortened if it does not fit. Returns the width that it took."""
    text = QFontMetrics(face).elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
    draw_text(painter, rect, text, face, ink, align)
    return text_width(text, face)


def text_width(text: str, face: QFont) -> int:
    return QFontMetrics(face).horizontalAdvance(text)
