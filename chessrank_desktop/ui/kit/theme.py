"""Light and dark. Every colour of text meets WCAG AA on every surface; a test holds that."""

import re
from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from chessrank_desktop.system.paths import resource
from chessrank_desktop.system.settings import Settings


@dataclass(frozen=True)
class Colors:
    page: str
    card: str
    raised: str
    selected: str
    notice: str
    own: str
    """Behind what the player wrote."""
    own_edge: str
    line: str
    text: str
    dim: str
    fault: str
    good: str
    accent: str
    on_accent: str
    faint: str
    """For what is disabled, and never for text that must be read."""
    white_side: str
    black_side: str


LIGHT = Colors(
    page="#f1f3f6",
    card="#ffffff",
    raised="#e2e6ec",
    selected="#d9e8fb",
    notice="#fdf3d7",
    own="#fff4cf",
    own_edge="#d9a520",
    line="#cfd4dc",
    text="#1b2027",
    dim="#525c6b",
    fault="#b3261e",
    good="#14692f",
    accent="#1760b8",
    on_accent="#ffffff",
    faint="#98a0ac",
    white_side="#fbfbfa",
    black_side="#3d4552",
)
DARK = Colors(
    page="#12151a",
    card="#1c2027",
    raised="#292e38",
    selected="#243a57",
    notice="#3a3218",
    own="#38321f",
    own_edge="#d9b04a",
    line="#353c48",
    text="#e9ecf1",
    dim="#a3adbb",
    fault="#ff9a90",
    good="#7fd69a",
    accent="#74b3ff",
    on_accent="#0c1624",
    faint="#636c7a",
    white_side="#dde1e7",
    black_side="#343b47",
)
_TEXT_PIXELS = 13
# Where a Linux desktop has chosen nothing, Qt falls back on a very wide face.
_NARROWER_FONTS = ("Inter", "Noto Sans", "Cantarell", "Ubuntu", "Liberation Sans")

_current = LIGHT
_look = Settings()


def colors() -> Colors:
    """For widgets that paint themselves."""
    return _current


def look() -> Settings:
    """The settings that were applied last, for what they say about appearance."""
    return _look


def scaled(pixels: int) -> int:
    """A length that goes with the size of the text."""
    return round(pixels * _look.text_size / 100)


def apply_theme(window: QWidget, settings: Settings) -> None:
    """The style sheet goes on the top `window`, and so reaches only what has a parent there.

    With one on the application, Qt styles a widget anew each time that it is nested, which triples a page's building.
    """
    global _current, _look
    system_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = DARK if settings.theme == "dark" or (settings.theme == "system" and system_dark) else LIGHT
    unchanged = (wanted, settings.text_size) == (_current, _look.text_size) and window.styleSheet()
    _current, _look = wanted, settings
    if unchanged:
        return
    if QApplication.style().name() != "fusion":
        QApplication.setStyle("Fusion")
    QApplication.setFont(_base_font())
    window.setFont(QFont())  # One that is not shown yet would keep the old font, and hand it to its children.
    QApplication.setPalette(_palette(wanted))
    sheet = resource("window.qss").read_text(encoding="utf-8").partition("\n")[2]
    sheet = re.sub(r"(?<=-size: )\d+", lambda size: str(scaled(int(size[0]))), sheet)
    window.setStyleSheet(Template(sheet).substitute(asdict(wanted), icons=resource("icons").as_posix()))


def font(pixels: int | None = None, *, bold: bool = False) -> QFont:
    """The application's, or that in another size, which is `scaled`."""
    derived = QFont()
    if pixels:
        derived.setPixelSize(scaled(pixels))
    derived.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return derived


def tint(color: str, alpha: float) -> QColor:
    tinted = QColor(color)
    tinted.setAlphaF(alpha)
    return tinted


def _base_font() -> QFont:
    base = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    base.setPixelSize(scaled(max(_TEXT_PIXELS, round(base.pointSizeF() * 4 / 3))))
    base.setWeight(QFont.Weight.Normal)
    if base.family() in ("DejaVu Sans", "Sans Serif", "Sans"):
        base.setFamily(next(filter(QFontDatabase.hasFamily, _NARROWER_FONTS), base.family()))
    return base


def _palette(theme: Colors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.raised), QColor(theme.page))
    for color, roles in {
        theme.text: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        theme.card: (role.Base, role.ToolTipBase),
        theme.raised: (role.AlternateBase,),
        theme.dim: (role.PlaceholderText,),
        theme.accent: (role.Highlight, role.Link, role.Accent),
        theme.on_accent: (role.HighlightedText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint))
    return palette
