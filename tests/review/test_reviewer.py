import os
from dataclasses import replace

import chess
import psutil
import pytest
from PySide6.QtCore import QProcess

from chessrank_desktop.base.evaluation import Source
from chessrank_desktop.coach.moments import key_moments
from chessrank_desktop.coach.ranking import all_facts
from chessrank_desktop.engine.locate import EngineError
from chessrank_desktop.engine.process import Timeouts
from chessrank_desktop.library.database import Database, library_path
from chessrank_desktop.openings.stored import StoredOpenings, StoredPosition
from chessrank_desktop.review import plan
from chessrank_desktop.review.analysis import Priority, Request, Stage, ThreatSearch, try_move
from chessrank_desktop.review.reviewer import Reviewer, ReviewOptions
from chessrank_desktop.review.verdicts import load_constants, review_of
from chessrank_desktop.scoring.exchange import played
from tests.support.chess_data import BLUNDERS, OPERA, children, evaluation, faulty_engine, game_of, moves, random_moves
from tools.waiting import wait_until

GAME = game_of(OPERA.read_bytes()).moves
HASTY = Timeouts(start=8000, quiet=300, answer=2000, stall=3000)


@pytest.fixture
def make():
    made = []

    def reviewer(database=None, stored=None, **options):
        made.append(Reviewer(ReviewOptions(**{"depth": 7, "workers": 2} | options), database))
        made[-1].stored = stored or StoredOpenings()
        return made[-1]

    yield reviewer
    for each in made:
        each.close()
        if each.database:
            each.database.close()
    assert not children(os.getpid())


def answer(reviewer, request):
    ends = []
    reviewer.finished.connect(ends.append)
    reviewer.failed.connect(lambda _request, error: ends.append(error))
    reviewer.submit(request)
    wait_until(lambda: bool(ends))
    if isinstance(ends[0], EngineError):
        raise ends[0]
    return ends[0]


def pids(reviewer):
    return [process.processId() for process in reviewer.findChildren(QProcess) if process.processId()]


def analyse(reviewer, game=GAME, lines=2):
    return answer(reviewer, Request(game, lines))


def test_the_result_is_the_same_on_any_number_of_workers(make):
    one, three = (analyse(make(workers=workers)).positions for workers in (1, 3))
    assert one == three
    for board, found in zip(GAME.boards[:-1], one, strict=False):
        assert (len(found.lines), found.depth) == (min(2, board.legal_moves.count()), 7)
        assert found.lines[-1].score.pov(board.turn) <= found.score.pov(board.turn)
    assert one[-1].source is Source.RULES


def test_the_order_of_the_chunks_changes_no_result(make):
    ends, orders = [], []
    for watched in (True, False):
        reviewer, seen = make(workers=1), []
        reviewer.progressed.connect(lambda analysis, seen=seen: seen.append(analysis.positions))
        ends.append(answer(reviewer, Request(GAME, watched=watched)).positions)
        orders.append(seen)
    assert ends[0] == ends[1] and orders[0] != orders[1]


def test_a_position_that_two_chunks_ask_about_gets_one_answer_in_any_order(make):
    fens = [board.fen() for board in GAME.boards]
    questions = ((fens[12],), (fens[14], fens[13], fens[12]))
    asking = Request(GAME, 1, first=len(fens), threats=ThreatSearch.YES, questions=questions)
    in_turn, longest_first = (answer(make(workers=1), replace(asking, watched=each)) for each in (True, False))
    alone = answer(make(), replace(asking, questions=questions[:1]))
    assert in_turn.answers == longest_first.answers
    assert in_turn.answers.lines[fens[12]] != alone.answers.lines[fens[12]]


def test_one_line_gives_the_same_accuracy(make):
    full, quick = (review_of(analyse(make(), lines=lines)) for lines in (2, 1))
    assert [side.accuracy for side in full.sides.values()] == [side.accuracy for side in quick.sides.values()]
    assert [found.best for found in full.positions] == [found.best for found in quick.positions]


@pytest.mark.parametrize("game", [GAME, random_moves(1, 60), random_moves(2, 60)])
def test_the_second_lines_that_come_last_change_no_label(make, game):
    final = analyse(make(), game)
    first = [replace(found, lines=found.lines[:1]) for found in final.positions]
    splits = [plan.second_pass(game, block, first, 7) for block in plan.blocks(game)]
    last = {search.position for _deciding, others in splits for search in others}
    early = tuple(first[index] if index in last else found for index, found in enumerate(final.positions))
    labels = [
        [verdict.label for verdict in review_of(each).verdicts] for each in (final, replace(final, positions=early))
    ]
    assert last and labels[0] == labels[1]


def test_the_plans_bounds_are_wider_than_the_rules():
    constants = load_constants()
    assert constants.win.percent(plan.TOO_BAD_FOR_GREAT) < constants.great.lost
    assert constants.win.percent(plan.SACRIFICE_MAY_BE_NEEDLESS) < constants.brilliant.won


def test_a_saved_review_comes_back_the_same_with_no_engine_started(make):
    first = analyse(make(Database(library_path(), pytest.fail)))
    again = make(Database(library_path(), pytest.fail))
    assert analyse(again).positions == first.positions
    assert not pids(again)
    assert analyse(make(Database(library_path(), pytest.fail), depth=5)).positions[3].depth == 5


def test_threats_come_after_the_labels_and_change_nothing_else(make):
    reviewer, seen = make(workers=1), []  # A second engine would take them rather than idle.
    reviewer.progressed.connect(seen.append)
    asked = answer(reviewer, Request(GAME, threats=ThreatSearch.YES))
    assert asked.positions == analyse(make()).positions
    assert not any(analysis.answers.lines for analysis in seen if analysis.stage <= Stage.LABELS)
    passes = [played(board, chess.Move.null()).fen() for board in GAME.boards]
    assert set(asked.answers.lines) == {
        fen for fen, board in zip(passes, GAME.boards, strict=True) if not board.is_check()
    }
    assert asked.answers.lines[passes[11]].move == chess.Move.from_uci("f3f7")  # 6.Bc4 threatens mate.
    assert answer(make(), Request(GAME, threats=ThreatSearch.YES, watched=False)).answers == asked.answers


@pytest.mark.parametrize("game", [GAME, game_of(BLUNDERS).moves])
def test_the_last_second_lines_change_no_reason(make, game):
    """So the window works out its reasons while they are searched."""
    reviewer, seen = make(workers=1), []
    reviewer.progressed.connect(seen.append)
    done = answer(reviewer, Request(game, threats=ThreatSearch.YES))
    early = next(analysis for analysis in seen if analysis.stage is Stage.SECOND_LINES)
    assert early.positions != done.positions and early.answers == done.answers
    assert all_facts(review_of(early), early.answers) == all_facts(review_of(done), done.answers)
    assert key_moments(review_of(early)) == key_moments(review_of(done))


def test_saved_threats_come_back_with_no_engine_started(make):
    request = Request(GAME, threats=ThreatSearch.WITH_REVIEW)
    first = answer(make(Database(library_path(), pytest.fail)), request)
    again = make(Database(library_path(), pytest.fail))
    assert answer(again, request).answers.lines == first.answers.lines != {}
    assert not pids(again)


def test_a_review_saved_without_threats_is_complete_and_can_still_get_them(make):
    analyse(make(Database(library_path(), pytest.fail)))
    again = make(Database(library_path(), pytest.fail))
    reopened = answer(again, Request(GAME, threats=ThreatSearch.WITH_REVIEW))
    assert (reopened.stage, reopened.answers.lines, pids(again)) == (Stage.DONE, {}, [])
    assert answer(again, Request(GAME, threats=ThreatSearch.YES)).answers.lines


def test_after_the_report_only_the_second_pass_is_searched(make):
    reviewer = make(Database(library_path(), pytest.fail))
    analyse(reviewer, lines=1)
    seen = []
    reviewer.progressed.connect(seen.append)
    analyse(reviewer)
    assert None not in seen[0].positions


def test_the_engine_sees_repetitions(make):
    fen = "6k1/8/8/8/8/8/q7/6KN w - - 0 50"
    bare = analyse(make(), moves("", fen), 1).positions[0]
    repeated = analyse(make(), moves("Ng3 Kh8 Nh1 Kg8 Ng3 Kh8 Nh1 Kg8", fen), 1).positions
    assert bare.score.white().score(mate_score=9999) < -300
    assert abs(repeated[-2].score.white().score(mate_score=9999)) > 300
    assert (repeated[-1].score.white().score(), repeated[-1].source) == (0, Source.RULES)
    drawn = analyse(make(), moves("Kh8 Ng3 Kg8 Nh1 Kh8 Ng3 Kg8", fen.replace(" w ", " b ")), 1).positions[-1]
    assert abs(drawn.score.white().score()) < 5


def test_chess960_castling_and_null_moves_reach_the_engine_intact(make):
    fen = "qbbrnkrn/pppppppp/8/8/8/8/PPPPPPPP/QBBRNKRN w KQkq - 0 1"
    reviewer = make()
    for game in (moves("Nf3 Nf6 O-O O-O d4 d5", fen, True), moves("e4 e5 Nf3 -- Bc4 Nc6 O-O Nf6")):
        for board, found in zip(game.boards, analyse(reviewer, game).positions, strict=True):
            assert all(board.is_legal(line.move) for line in found.lines)
            assert any(len(line.pv) > 1 for line in found.lines)  # Stockfish 17 may give one of them a single move.


def stored_start(depth):
    found = evaluation(chess.Board(), "33 d4 | 30 e4")
    return StoredOpenings([StoredPosition(chess.Board().epd(), "Test", found).row().replace("\t14\t", f"\t{depth}\t")])


def test_a_stored_position_is_used_when_it_is_deep_enough(make):
    used, passed = (analyse(make(stored=stored_start(depth)), moves("e4")).positions[0] for depth in (7, 6))
    assert (used.source, used.score.white().score(), passed.source) == (Source.STORED, 33, Source.ENGINE)


def test_no_stored_position_serves_a_repetition_or_chess960():
    known = plan.known_positions(moves("Nf3 Nf6 Ng1 Ng8"), stored_start(30), 14)
    assert (known[0].depth, known[4]) == (30, None)
    assert plan.known_positions(moves("e4", chess960=True), stored_start(30), 14)[0] is None


def test_a_single_game_goes_before_a_batch(make):
    reviewer, order = make(workers=1), []
    reviewer.finished.connect(lambda analysis: order.append(analysis.request.priority))
    for request in (Request(GAME, 1, Priority.BATCH), Request(random_moves(1, 20))):
        reviewer.submit(request)
    wait_until(lambda: len(order) == 2)
    assert order == [Priority.GAME, Priority.BATCH]


def test_work_on_other_games_is_put_back_for_the_open_game_and_comes_out_the_same(make):
    reviewer, ends, opened = make(), {}, []

    def open_a_game(analysis):
        if analysis.done > 3 and not opened:
            opened.append(Request(random_moves(1, 20)))
            reviewer.submit(opened[0])

    reviewer.progressed.connect(open_a_game)
    reviewer.finished.connect(lambda analysis: ends.update({analysis.request.priority: analysis}))
    reviewer.submit(Request(GAME, 1, Priority.BACKGROUND))
    wait_until(lambda: len(ends) == 2)
    assert list(ends) == [Priority.GAME, Priority.BACKGROUND]
    assert ends[Priority.BACKGROUND].positions == analyse(make(), lines=1).positions


def test_a_try_is_measured_against_the_reviews_own_score(make):
    reviewer = make()
    review = review_of(analyse(reviewer))
    request = try_move(GAME.until(12).then(chess.Move.from_uci("f3f6")), review)
    verdict = review_of(answer(reviewer, request)).verdicts[12]
    assert (verdict.label, verdict.outcome.before) == ("blunder", review.verdicts[12].outcome.before)


@pytest.mark.parametrize(
    "fault", ["die-once", "hang-once", "stall-once", "rubbish", "exit-at-start-once", "slow-start"]
)
def test_after_a_fault_the_review_is_the_same(make, tmp_path, fault):
    faulty = make(engine=faulty_engine(fault, tmp_path), timeouts=HASTY)
    assert analyse(faulty).positions == analyse(make()).positions
    assert (tmp_path / "struck").exists() == fault.endswith("once")


@pytest.mark.parametrize("how", [psutil.Process.kill, psutil.Process.suspend])
def test_the_real_engine_killed_or_frozen_in_mid_search(make, how):
    reviewer, struck = make(timeouts=HASTY), []

    def strike(analysis):
        if analysis.done > 4 and not struck:
            struck.extend(pids(reviewer))
            for pid in struck:
                how(psutil.Process(pid))

    reviewer.progressed.connect(strike)
    assert analyse(reviewer).positions == analyse(make()).positions
    assert struck and set(pids(reviewer)) - set(struck)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("die", "exited with code 3"),
        ("exit-at-start", "exited without answering.*no network file"),
        ("no-scores", "no usable evaluation"),
        ("mute", "does not answer as a UCI"),
    ],
)
def test_a_lasting_fault_ends_in_a_message(make, tmp_path, fault, message):
    timeouts = Timeouts(start=300) if fault == "mute" else Timeouts()
    with pytest.raises(EngineError, match=f"{message}.*choose an engine"):
        analyse(make(engine=faulty_engine(fault, tmp_path), timeouts=timeouts))


def test_a_file_that_is_no_program(make, tmp_path):
    (tmp_path / "engine.exe").write_bytes(b"\x00\x01")
    (tmp_path / "engine.exe").chmod(0o755)
    with pytest.raises(EngineError, match="could not be started"):
        analyse(make(engine=str(tmp_path / "engine.exe")))
