"""The JSON of `review`, `score` and `deeper`. Released fields never change."""

from collections.abc import Sequence
from typing import Any

import chess

from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.coach.fact import Fact
from chessrank_desktop.coach.moments import key_moments
from chessrank_desktop.coach.ranking import all_facts
from chessrank_desktop.coach.words.facts import fact_sentence
from chessrank_desktop.coach.words.reasons import reason
from chessrank_desktop.coach.words.story import story
from chessrank_desktop.deeper.table import TableAnswer
from chessrank_desktop.human.findability import Checked, natural_move, trap_at
from chessrank_desktop.human.view import Choice, HumanView
from chessrank_desktop.human.words import remarks
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.review.analysis import Answers
from chessrank_desktop.review.performance import performance
from chessrank_desktop.review.terms import rounded
from chessrank_desktop.scoring.exchange import played
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.review import Review, Side

Json = dict[str, Any]
FORMAT = 1


def line_json(line: Line) -> Json:
    white = line.score.white()
    score: Json = {"mate": white.mate()} if white.is_mate() else {"cp": white.score()}
    return score | ({"pv": " ".join(move.uci() for move in line.pv)} if line.pv else {})


def review_json(
    review: Review,
    engine: str | None,
    answers: Answers | None = None,
    source: Game | None = None,
    player: chess.Color | None = None,
) -> Json:
    """The review must be complete. The story needs the `source`, for its result and its tags."""
    assert review.sides is not None
    answers = answers or Answers()
    facts = all_facts(review, answers)
    passes = [played(board, chess.Move.null()).fen() for board in review.game.boards]
    threats = map(answers.lines.get, passes)
    game, division = review.game, {"middle": review.division.middle, "end": review.division.end}
    document: Json = {
        "format": FORMAT,
        "moves": game.uci,
        "start_fen": game.start_fen,
        "chess960": game.chess960,
        "engine": engine,
        "lines": review.lines,
        "positions": [each and _position(each, threat) for each, threat in zip(review.positions, threats, strict=True)],
        "side_lines": {fen: line_json(answers.lines[fen]) for fen in sorted(answers.lines.keys() - passes)},
        "opening": review.opening and review.opening._asdict(),
        "division": {phase: ply for phase, ply in division.items() if ply is not None},
        "plies": [_ply(review, ply, facts[ply], player) for ply in range(len(game.moves))],
        "key_moments": [
            {"ply": moment.ply, "last_ply": moment.last_ply, "points": round(moment.points, 1)}
            for moment in key_moments(review)
        ],
        "white": _side(review.sides[chess.WHITE]),
        "black": _side(review.sides[chess.BLACK]),
    }
    if source:
        document["story"] = [str(sentence) for sentence in story(source, review, facts, player)]
        document["performance"] = _performances(review, source)
    return document


def _performances(review: Review, source: Game) -> Json:
    found = {chess.COLOR_NAMES[color]: performance(review, source.tags, color) for color in chess.COLORS}
    return {side: own and own._asdict() for side, own in found.items()}


def _position(evaluation: Evaluation, threat: Line | None) -> Json:
    lines, passed = list(map(line_json, evaluation.lines)), threat and line_json(threat)
    known = {"source": evaluation.source, "depth": evaluation.depth, "lines": lines, "threat": passed}
    return {name: value for name, value in known.items() if value is not None}


def _ply(review: Review, ply: int, facts: Sequence[Fact], player: chess.Color | None) -> Json:
    verdict = review.verdicts[ply]
    return {
        "uci": review.game.moves[ply].uci(),
        "san": review.game.sans[ply],
        "label": verdict and verdict.label,
        "win_before": verdict and round(verdict.outcome.win_before, 1),
        "win_after": verdict and round(verdict.outcome.win_after, 1),
        "loss": verdict and round(verdict.loss, 1),
        "accuracy": verdict and rounded(verdict.accuracy),
        "lichess_judgement": verdict and verdict.lichess_judgement,
        "reason": str(reason(review, ply, facts, player=player)) or None,
        "facts": [_fact(review, ply, fact) for fact in facts],
    }


def _fact(review: Review, ply: int, fact: Fact) -> Json:
    return {
        "theme": fact.theme,
        "stance": fact.stance,
        "squares": [chess.square_name(square) for square in dict.fromkeys(fact.squares)],
        "line": " ".join(move.uci() for move in fact.line),
        "text": str(fact_sentence(fact, review, ply)),
    }


def _side(side: Side) -> Json:
    return {
        "accuracy": rounded(side.accuracy),
        "phases": {phase: rounded(accuracy) for phase, accuracy in side.phases.items()},
        "lichess_accuracy": side.lichess.accuracy,
        "acpl": side.lichess.acpl,
        "rating": side.rating and {scale: rating._asdict() for scale, rating in side.rating.items()},
        "counts": {label: side.counts[label] for label in Label},
    }


def with_human(
    plain: Json, review: Review, view: HumanView, checked: Checked, player: chess.Color | None = None
) -> Json:
    """What `--human` adds. `plain` is the same review's `review_json`."""
    plies = [ply | {"human": _human(review, view, index, checked, player)} for index, ply in enumerate(plain["plies"])]
    levels = {chess.COLOR_NAMES[color]: level.rating for color, level in view.levels.items()}
    added: Json = {"plies": plies, "ratings": levels}
    for color, ratings in view.refined_rating.items():
        refined = {scale: rating._asdict() for scale, rating in ratings.items()} if ratings else None
        added[chess.COLOR_NAMES[color]] = plain[chess.COLOR_NAMES[color]] | {"refined_rating": refined}
    return plain | added


def _human(review: Review, view: HumanView, ply: int, checked: Checked, player: chess.Color | None) -> Json | None:
    seen = view.plies[ply]
    if not seen:
        return None
    natural, trap = natural_move(review, view, ply, checked), trap_at(review, view, ply, checked)
    return {
        "rating": seen.level.rating,
        "network": seen.level.network,
        "played": round(seen.played.chance, 4),
        "best": seen.best and round(seen.best.chance, 4),
        "likeliest": _choice(seen.likeliest),
        "natural": natural and _choice(natural),
        "trap": trap and _choice(trap.bait),
        "text": str(remarks(review, view, ply, checked, player)) or None,
    }


def _choice(choice: Choice) -> Json:
    return {"uci": choice.move.uci(), "chance": round(choice.chance, 4)}


def deeper_json(board: chess.Board, evaluation: Evaluation, table: TableAnswer | None) -> Json:
    return {
        "fen": board.fen(),
        "depth": evaluation.depth,
        "lines": [({} if line.pv else {"pv": ""}) | line_json(line) for line in evaluation.lines],
        "tablebase": table
        and {
            "outcome": table.outcome,
            "dtz": table.dtz,
            "borderline": table.borderline,
            "moves": [{"uci": entry.move.uci(), "outcome": entry.outcome, "dtz": entry.dtz} for entry in table.moves],
        },
    }
