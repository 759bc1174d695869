"""One game's way through the two passes and the coach's shallow searches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.engine.pool import Chunk
from chessrank_desktop.engine.uci import Search
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.evaluations import SavedChunks, engine_names
from chessrank_desktop.openings.stored import StoredOpenings
from chessrank_desktop.review import plan
from chessrank_desktop.review.analysis import Analysis, Answers, Request, Stage, ThreatSearch

HASH_MB = 16


@dataclass(frozen=True)
class Method:
    """All that decides a game's evaluations, other than the game."""

    engine: str
    depth: int
    stored: StoredOpenings


class Job:
    """Hands out the chunks that the library cannot answer, and puts their results together."""

    def __init__(self, request: Request, turn: int, method: Method, saved: SavedChunks | None) -> None:
        self.request = request
        self.pending: dict[Chunk, tuple[Stage, range]] = {}
        self._turn = -1 if request.questions else turn  # Their game's reasons are waiting for them.
        self._method = method
        self._saved = saved
        self._positions = plan.known_positions(request.game, method.stored, method.depth)
        for index, evaluation in request.given.items():
            self._positions[index] = evaluation
        self._total = self._positions[request.first :].count(None) * request.lines
        self._done: set[tuple[int, bool]] = set()
        self._answers: dict[str, Line] = {}
        self._threats_to_plan = request.threats is not ThreatSearch.NO
        self._answering: dict[str, Search] = {}
        """Two chunks may hold the same FEN. The one that was planned last answers, whichever of them ends last."""

    def begin(self) -> list[Chunk]:
        game, depth = self.request.game, self._method.depth
        chunks = []
        for block in plan.blocks(game, self.request.first):
            chunks += self._take_up(plan.first_pass(game, block, self._positions, depth), Stage.ACCURACY, block)
        if any(stage is Stage.ACCURACY for stage, _ in self.pending.values()):
            return chunks  # They need not wait while the threats are planned.
        return chunks + self._threat_chunks(searching=bool(chunks))

    def record(self, search: Search, evaluation: Evaluation) -> None:
        if search.game is not self.request.game:  # One of the coach's, which start from a FEN.
            if self._answering[fen := search.game.start_fen] is search:
                self._answers[fen] = evaluation.best
            return
        first = self._positions[search.position]
        if search.only and first:
            evaluation = plan.with_second_line(first, evaluation.best, search.board.turn)
        self._positions[search.position] = evaluation
        self._done.add((search.position, bool(search.only)))

    def complete(self, chunk: Chunk, evaluations: Sequence[Evaluation]) -> list[Chunk]:
        """Save a chunk whose searches are all recorded. Returns the chunks that were waiting for it."""
        stage, block = self.pending.pop(chunk)
        if self._saved:
            self._saved.put(self._key(chunk), evaluations)
        return self._after(stage, block) + self._threat_chunks(searching=True)

    def analysis(self) -> Analysis:
        stage = min((stage for stage, _ in self.pending.values()), default=Stage.DONE)
        done = self._total if stage is Stage.DONE else min(len(self._done), self._total)
        positions, answers = tuple(self._positions), Answers(dict(self._answers))
        return Analysis(self.request, self._method.engine, positions, stage, done, self._total, answers)

    def _threat_chunks(self, *, searching: bool) -> list[Chunk]:
        """Once. They queue behind the labels. `searching` says whether this review has needed the engine."""
        if not self._threats_to_plan:
            return []
        self._threats_to_plan = False
        request, chunks = self.request, []
        for place, fens in enumerate(request.questions or plan.after_a_pass(request.game, request.first)):
            searches = plan.shallow(fens, request.game.chess960, self._method.depth)
            self._answering.update(zip(fens, searches, strict=True))
            chunks += self._take_up(searches, Stage.THREATS, range(place, place))
        if searching or request.threats is ThreatSearch.YES:
            return chunks
        for chunk in chunks:
            del self.pending[chunk]
        return []

    def _key(self, chunk: Chunk) -> str:
        return chunk.key(self._method.engine, HASH_MB)

    def _take_up(self, searches: plan.Searches, stage: Stage, block: range) -> list[Chunk]:
        if searches:
            chunk = Chunk(searches, (self.request.priority, self._turn, *self._place(searches, stage, block)))
            evaluations = self._saved.get(self._key(chunk)) if self._saved else None
            if evaluations is None or len(evaluations) != len(searches):
                self.pending[chunk] = (stage, block)
                return [chunk]
            for search, evaluation in zip(searches, evaluations, strict=True):
                self.record(search, evaluation)
        return self._after(stage, block)

    def _place(self, searches: plan.Searches, stage: Stage, block: range) -> tuple[int, ...]:
        if self.request.watched:
            return stage, block.start
        # With the quick chunks last, the engines finish together. Fewer pieces make for a quicker search.
        pieces = sum(search.board.occupied.bit_count() for search in searches)
        return (stage > Stage.ACCURACY) + (stage is Stage.THREATS), -pieces, block.start

    def _after(self, stage: Stage, block: range) -> list[Chunk]:
        if stage is not Stage.ACCURACY or self.request.lines == 1:
            return []
        deciding, others = plan.second_pass(self.request.game, block, self._positions, self._method.depth)
        return self._take_up(deciding, Stage.LABELS, block) + self._take_up(others, Stage.SECOND_LINES, block)


def saved_analysis(database: Database, method: Method, request: Request, *, any_engine: bool) -> Analysis | None:
    """A finished one from the library alone, by the method's own engine if that has one."""
    saved = SavedChunks(database, request.game)
    for engine in dict.fromkeys([method.engine, *(engine_names(database) if any_engine else ())]):
        job = Job(request, 0, replace(method, engine=engine), saved)
        if not job.begin():
            return job.analysis()
    return None
