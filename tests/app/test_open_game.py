import chess
import chess.pgn
from hypothesis import given
from hypothesis import strategies as st

from chessrank_desktop.app.board.move_rows import MainRow, Note, VariationRow, rows_of
from chessrank_desktop.app.board.view import captures
from chessrank_desktop.app.review.open_game import OpenGame, way_back
from chessrank_desktop.pgn.tree import read_tree, write_tree
from chessrank_desktop.scoring.exchange import balance


def opened(text="1. e4 e5 2. Nf3 1-0", position=0):
    game = OpenGame(read_tree(text))
    game.go_to(position)
    return game


def play(game, *sans):
    for san in sans:
        game.play(game.board(game.cursor).copy().parse_san(san))


def movetext(game):
    return " ".join(write_tree(game.copy_later()()).partition("\n\n")[2].split())


def test_every_move_tried_stays_as_a_variation():
    game = opened(position=1)
    play(game, "c5", "c3")
    game.back()
    play(game, "Nc3")
    game.go_to(1)
    play(game, "e6")
    assert movetext(game) == "1. e4 e5 ( 1... c5 2. c3 ( 2. Nc3 ) ) ( 1... e6 ) 2. Nf3 1-0"
    assert game.main == game.first_main


def test_a_move_that_is_there_already_is_followed_and_changes_nothing():
    game = opened()
    play(game, "e4", "e5")
    assert (game.position(game.cursor), game.edits) == (2, 0)


def test_playing_on_after_the_end_leaves_the_moves_played_as_they_are():
    game = opened(position=3)
    play(game, "Nc6")
    game.go_to(3)
    play(game, "d6")
    assert movetext(game) == "1. e4 e5 2. Nf3 ( 2. Nf3 Nc6 ( 2... d6 ) ) 1-0"
    assert game.line(game.cursor).sans == ("e4", "e5", "Nf3", "d6")


def test_a_line_is_added_only_as_far_as_the_player_steps():
    game = opened()
    game.explore([chess.Move.from_uci(uci) for uci in ("d2d4", "d7d5", "c2c4", "e7e6")], 1)
    game.forward()
    game.back()
    game.forward()
    game.forward()
    assert movetext(game) == "1. e4 ( 1. d4 d5 2. c4 ) 1... e5 2. Nf3 1-0"


def test_a_line_goes_on_in_a_variation_that_repeats_the_main_move():
    game = opened("1. e4 e5 ( 1... e5 2. Nc3 ) 2. Nf3 1-0")
    game.go(game.main_nodes[1].variations[1].next())
    game.explore([*game.line(game.cursor).moves, chess.Move.from_uci("g8f6"), chess.Move.from_uci("f2f4")], 4)
    game.forward()
    assert movetext(game) == "1. e4 e5 ( 1... e5 2. Nc3 Nf6 3. f4 ) 2. Nf3 1-0"


def test_a_changed_main_line_has_no_claim_to_the_result():
    game = opened("1. e4 e5 ( 1... c5 ) ( 1... e6 2. d4 ) 2. Nf3 1-0")
    deep = game.main_nodes[1].variations[2].next()
    game.promote(deep)
    assert movetext(game) == "1. e4 e5 ( 1... e6 2. d4 ) ( 1... c5 ) 2. Nf3 1-0"
    game.promote(deep, to_main=True)
    assert (game.main.sans, game.result) == (("e4", "e6", "d4"), "*")
    game.undo()
    assert (game.main, game.result) == (game.first_main, "1-0")


def corrected(text, position, san):
    game = OpenGame(read_tree(text), entering=True)
    game.go_to(position)
    play(game, san)
    assert game.can_correct(game.cursor)
    game.correct(game.cursor)
    return game


def test_a_corrected_move_keeps_the_later_ones_with_their_notes_and_is_undone_in_one_step():
    game = corrected("1. d4 d5 2. Nc3 { hm } Nf6 ( 2... e6 ) 3. Bg5 $1 { pin } h6 *", 2, "Nd2")
    assert game.main.sans == ("d4", "d5", "Nd2", "Nf6") and game.san(game.cut_off) == "Bg5"
    game.undo()
    game.go_to(2)
    play(game, "Nf3")
    game.correct(game.cursor)
    assert movetext(game) == "1. d4 d5 2. Nf3 { hm } ( 2. Nd2 ) 2... Nf6 ( 2... e6 ) 3. Bg5 $1 { pin } 3... h6 *"


def test_later_moves_are_read_as_they_were_written():
    game = corrected("1. Nf3 d5 2. Ng5 Nf6 *", 0, "Nh3")
    assert movetext(game) == "1. Nh3 d5 2. Ng5 Nf6 *"


def test_moves_cut_off_by_a_correction_stay_in_a_variation_and_return_once_the_next_is_put_right():
    game = corrected("1. e4 e5 2. Bc4 Nc6 3. Nf3 Nf6 *", 0, "d4")
    assert movetext(game) == "1. d4 ( 1. e4 e5 2. Bc4 Nc6 3. Nf3 Nf6 ) 1... e5 *"
    game.go_to(2)
    play(game, "c4")
    assert game.main.sans == ("d4", "e5", "c4", "Nc6", "Nf3", "Nf6") and game.position(game.cursor) == 3


def test_a_note_keeps_the_clock_and_is_undone_in_one_step():
    game = opened("1. e4 {[%clk 0:05:00]} e5 *", 1)
    for text in ("m", "my", "my {idea}"):
        game.write_note(game.cursor, text)
    assert game.record().clocks[0] == 300 and rows_of(game)[1] == Note(0, "my {idea}", game.cursor)
    game.undo()
    assert movetext(game) == "1. e4 { [%clk 0:05:00] } 1... e5 *"


def test_a_move_has_one_sign_of_each_kind():
    game = opened(position=1)
    for nag in (1, 14, 4, 16, 16):
        game.toggle_sign(game.cursor, nag)
    assert game.cursor.nags == {4}


def test_an_arrow_drawn_again_goes_or_changes_colour():
    game = opened(position=1)
    for tail, head, color in ((0, 8, "green"), (1, 1, "red"), (0, 8, "blue"), (2, 3, "red"), (2, 3, "red")):
        game.toggle_arrow(chess.pgn.Arrow(tail, head, color=color))
    assert "[%csl Rb1][%cal Ba1a2]" in movetext(game)


def test_the_rows_nest_variations_and_number_them_where_they_resume():
    rows = rows_of(opened("1. e4 e5 ( 1... c5 2. c3 $1 ( 2. Nc3 ) 2... d5 {sharp} ) 2. Nf3 1/2-1/2"))
    shown = [
        [row.number, *(entry and entry.text for entry in (row.white, row.black))]
        if isinstance(row, MainRow)
        else [row.depth, *((entry.text for entry in row.entries) if isinstance(row, VariationRow) else [row.text])]
        for row in rows
    ]
    assert shown == [
        [1, "e4", "e5"],
        [1, "1...c5", "2.c3!"],
        [2, "2.Nc3"],
        [1, "2...d5"],
        [1, "sharp"],
        [2, "Nf3", None],
        [0, "½–½"],
    ]


def play_any(game, number):
    if legal := list(game.board(game.cursor).legal_moves):
        game.play(legal[number % len(legal)])


def write(game, number):
    game.write_note(game.cursor, f"note {number}")
    game.history.end_series()


STEPS = [
    *[play_any] * 5,
    write,
    lambda game, _: game.back(),
    lambda game, _: game.next_variation(),
    lambda game, _: game.delete(game.cursor),
    lambda game, number: game.promote(game.cursor, to_main=number % 2),
    lambda game, number: game.toggle_sign(game.cursor, 1 + number % 6),
    lambda game, number: game.toggle_arrow(chess.pgn.Arrow(number % 3, 9)),
    lambda game, number: game.set_tags({"White": str(number)}),
]


@given(st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 99)), min_size=15, max_size=60), st.booleans())
def test_any_changes_can_be_undone_and_redone_and_survive_saving(steps, entering):
    game, states = OpenGame(read_tree("1. e4 e5 2. Nf3 *"), entering=entering), []
    for step, number in steps:
        edits, text, copy = game.edits, write_tree(game.copy_later()()), game.copy_later()
        step(game, number)
        states += [text] * (game.edits != edits)
        assert write_tree(copy()) == text
        assert all(each in each.parent.variations for each in way_back(game.cursor) if each.parent)
        assert game.main_nodes[1:] == list(game.tree.mainline())
        assert movetext(game).split()[:-1] == write_tree(game.tree).partition("\n\n")[2].split()[:-1]
    final = write_tree(game.copy_later()())
    assert write_tree(read_tree(final)) == final
    for state in reversed(states):
        game.undo()
        assert write_tree(game.copy_later()()) == state
    for _ in states:
        game.redo()
    assert write_tree(game.copy_later()()) == final and not game.history.can_redo


def test_a_promoted_pawn_does_not_count_as_taken():
    board = chess.Board("rnbqkb1r/pppppppp/8/8/8/Q7/PPPPPP2/RNBQKBNR w - - 0 1")
    assert [piece.symbol() for color in chess.COLORS for piece in captures(chess.Board(), board, color)] == ["n", "P"]
    assert (balance(board, chess.WHITE), balance(board, chess.BLACK)) == (10, -10)


def test_what_a_set_up_position_never_had_does_not_count_as_taken():
    start, later = chess.Board("8/1P3k2/8/8/8/8/5K2/6r1 w - -"), chess.Board("8/1P3k2/8/8/8/8/8/6K1 b - -")
    assert [captures(start, later, color) for color in chess.COLORS] == [[chess.Piece.from_symbol("r")], []]
