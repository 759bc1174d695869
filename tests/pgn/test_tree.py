"""What the player writes comes back as it was."""

import pickle

import chess
import chess.pgn
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chessrank_desktop.pgn import limits
from chessrank_desktop.pgn.comments import clock_in
from chessrank_desktop.pgn.tree import prose_of, read_game, read_tree, set_prose, tree_of, write_tree
from tests.support.chess_data import game_of, read

NOTES = [
    "a {brace} and } another { one",
    "1. e4 e5 {unclosed",
    "first; second",
    "two\nlines\n\n  and an indented paragraph  \nwith  spaces\tand a tab",
    "100%\n% of a line",
    "\u200fשלום\u200e (e4) مرحبا، می\u200cخواهم",
    "好棋！ क्\u200dष 👩\u200d👧 soft\xadhyphen ไทย\u200bไทย",
    '1-0\n\n[Event "Next"]\n[Site "?"]\n\n1. d4 d5 *',
    'quoted\n> [Event "x"]\n> 1. e4\n[White "A"]<br>[Event &quot;',
    "[%clk 0:00:01] is how a clock is written [%",
    "( 1... c5 $1 ) \\ Td1",
]


def outline(tree):
    rows, waiting = [dict(tree.headers)], [tree]
    while waiting:
        node = waiting.pop()
        rows.append((node.move, node.comments, node.nags, getattr(node, "starting_comments", []), len(node.variations)))
        waiting += node.variations
    return rows


def assert_survives(tree):
    text = write_tree(tree)
    games, warnings = read(f"{text}\n{text}\n1. e4 *".replace("\n", "\r\n"))
    assert (len(games), warnings) == (3, [])
    assert outline(read_tree(text)) == outline(tree_of(games[1])) == outline(tree)


@pytest.mark.parametrize("note", NOTES)
def test_a_note_survives_and_leaves_the_commands_alone(note):
    tree = read_tree("1. e4 {old [%clk 4:58] words [%cal Ge2e4] [%csl Rd5]} e5 *")
    for node in (tree, tree.next(), tree.end()):
        set_prose(node, note)
    assert_survives(tree)
    move = read_tree(write_tree(tree)).next()
    assert (prose_of(move), clock_in(" ".join(move.comments)), len(move.arrows())) == (note, 298, 2)


WORDS = st.sampled_from([*NOTES, "Königsflügel", "%", "[Event", "1.", "x" * 60])
ANY_NOTE = st.text(st.characters(exclude_characters="❴❵\u2060")) | st.lists(WORDS, max_size=30).map(" ".join)


@st.composite
def trees(draw):
    tree = chess.pgn.Game()
    if (start := draw(st.none() | st.integers(0, 959))) is not None:
        tree.setup(chess.Board.from_chess960_pos(start))
        tree.headers.update(Variant="Chess960", SetUp="1", FEN=tree.board().fen())
    tree.headers.update(White='A "B" \\ {C}', Event="; 1. e4 ]")
    nodes = [tree]
    for _ in range(draw(st.integers(1, 25))):
        parent = nodes[-1] if draw(st.booleans()) else draw(st.sampled_from(nodes))
        if legal := list(parent.board().legal_moves):
            nodes.append(node := parent.add_variation(draw(st.sampled_from(legal))))
            node.nags = draw(st.sets(st.integers(1, 139), max_size=2))
            set_prose(node, draw(ANY_NOTE))
            if not node.is_main_variation() and draw(st.booleans()):
                node.starting_comments = ["Or"]
    return tree


@given(trees())
def test_any_tree_is_the_same_when_exported_and_reopened(tree):
    assert_survives(tree)


def test_a_comment_behind_a_variation_stays_there():
    text = "1. d4 d5 2. c4 { A pawn. } ( { Quieter is } 2. Nf3 ) { Black declines with } 2... e6 3. Nc3 *"
    assert " ".join(write_tree(read_tree(text)).split()).endswith(text)


def test_a_long_note_is_wrapped_within_the_standards_line():
    tree = read_tree("1. e4 *")
    set_prose(tree.next(), "Der Königsflügel ist zu 90 % [sehr] schwach. " * 40)
    assert_survives(tree)
    assert max(len(line.encode()) for line in write_tree(tree).splitlines()) <= 255


def test_a_game_with_tags_and_no_moves_survives():
    tree = chess.pgn.Game()
    tree.setup("4k3/8/8/8/8/8/4P3/4K3 b - - 0 7")
    assert_survives(tree)
    set_prose(tree, "To do")
    assert_survives(tree)


def test_a_note_survives_wherever_a_block_of_the_file_ends():
    tree = read_tree("1. e4 *")
    set_prose(tree.end(), "\u200fא" * 30_000)
    assert_survives(tree)


def test_a_wrapped_comment_is_one_line():
    assert prose_of(read_tree("1. e4 {a long \n   remark} *").end()) == "a long remark"


def test_stored_text_may_be_past_the_limits_of_a_file():
    tree = node = chess.pgn.Game()
    for uci in ["g1f3", "g8f6", "f3g1", "f6g8"] * 300:
        node.add_variation(chess.Move.from_uci(uci))
        node = node.add_variation(chess.Move.from_uci(uci))
    assert outline(read_tree(write_tree(tree))) == outline(tree)


def test_the_longest_game_is_written_and_pickled_small():
    game = game_of("1. " + "Nf3 Nf6 Ng1 Ng8 " * (limits.PLIES // 4))
    stored = read_game(write_tree(tree_of(game)))
    assert stored.moves == game.moves and stored.moves.boards
    assert pickle.loads(data := pickle.dumps(stored)).moves == game.moves
    assert len(data) < 50 * limits.PLIES


def test_a_sign_before_a_variations_first_move_stays_with_that_move():
    played, other = read_tree("1. e4 e5 ( $142 1... c5 $1 2. Nf3 ) 2. Nf3 *").next().variations
    assert (played.nags, other.nags, other.next().nags) == (set(), {1, 142}, set())
