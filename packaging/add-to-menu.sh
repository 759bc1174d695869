#!/bin/sh
# sh packaging/add-to-menu.sh [PROGRAM]: puts ChessRank Desktop in your Linux menu, and has it open PGN files.
# PROGRAM is the chessrank to start. Without it: the bundle's beside this script, the checkout's, or the one on PATH.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=chessrank-desktop.desktop

first_file() {
    for file; do
        if [ -f "$file" ]; then realpath -s "$file"; return; fi
    done
    return 1
}

if [ $# = 0 ]; then set -- "$here/chessrank" "$here/../.venv/bin/chessrank" "$(command -v chessrank || true)"; fi
program=$(first_file "$@") || { echo "Found no chessrank program. Run packaging/run.sh once, or name it." >&2; exit 1; }
icon=$(first_file "$here/app.svg" "$here/../resources/icons/app.svg")
# The Desktop Entry Specification escapes an argument for its quotes, and then again as a string.
quoted=$(printf '%s' "$program" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')

mkdir -p "$share/applications" "$share/icons/hicolor/scalable/apps"
cp "$icon" "$share/icons/hicolor/scalable/apps/chessrank-desktop.svg"
{ grep -v '^Exec=' "$here/$entry"; printf 'Exec="%s" %%f\n' "$quoted"; } >"$share/applications/$entry"
if command -v update-desktop-database >/dev/null; then update-desktop-database "$share/applications"; fi
if command -v xdg-mime >/dev/null; then xdg-mime default $entry application/vnd.chess-pgn application/x-chess-pgn; fi
echo "Added $share/applications/$entry"
