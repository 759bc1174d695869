import sys

from chessrank_desktop.cli.main import main

sys.exit(main())
