"""Where a translation would come in. There is only English so far."""

import gettext

from chessrank_desktop.base.paths import resource

translate = gettext.translation("chessrank", resource("locale"), fallback=True).gettext
