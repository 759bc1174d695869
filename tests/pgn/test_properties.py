import random
import re

import chess
import pytest

from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.tree import tree_of, write_tree
from tests.support.chess_data import DATA, game_of, random_moves, read

LETTERS = {
    "english": "K Q R B N",
    "lower case": "k q r b n",
    "german": "K D T L S",
    "french": "R D T F C",
    "spanish": "R D T A C",
    "dutch": "K D T L P",
    "polish": "K H W G S",
    "hungarian": "K V B F H",
    "czech": "K D V S J",
    "russian": "Кр Ф Л С К",
    "white figurines": "♔ ♕ ♖ ♗ ♘",
    "black figurines": "♚ ♛ ♜ ♝ ♞",
}


def written(game, letters, rng):
    """In one of the spellings that people use, each choice made at random."""
    pieces = dict(zip("KQRBN", letters.split(), strict=True))
    castle = rng.choice(["O-O", "0-0", "o-o", "0–0", "OO"])
    capture, promotion = rng.choice(["x", "x", ":", "×"]), rng.choice(["={}", "{}", "({})", "/{}"])
    number, long = rng.choice(["{}. ", "{}.", "{} ", "{}.\xa0"]), rng.random() < 0.2
    words = []
    for board, move in zip(game.boards, game.moves, strict=False):
        san = board.copy().lan(move) if long else board.copy().san(move)
        if san.startswith("O-O"):
            san = castle + castle[1:] * san.startswith("O-O-O")
        else:
            san = re.sub("=(.)", lambda found: promotion.format(found[1]), san).replace("x", capture)
            san = re.sub("[KQRBN]", lambda found: pieces[found[0]], san)
        san += rng.choice(["", " e.p."]) * board.is_en_passant(move) + rng.choice(
            ["", "", "", "!", "?!", " {so}", " $1"]
        )
        words.append(number.format(board.fullmove_number) * board.turn + san + rng.choice([" ", " ", "\n", "\n\n"]))
    quotes = rng.choice(['""', "“”"])
    tags = {"White": "Anna"} | ({"Variant": "Chess960", "FEN": game.start_fen} if game.chess960 else {})
    head = "".join(f"[{name} {quotes[0]}{value}{quotes[1]}]\n" for name, value in tags.items())
    text = head + "\n" * rng.randint(0, 2) + "".join(words) + rng.choice(["*", "½–½", "1-0", ""])
    text = (text + "\n\n" + text).replace("\n", rng.choice(["\n", "\r\n", "\r"]))
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


@pytest.mark.parametrize("language", LETTERS)
def test_a_random_game_in_any_spelling_reads_back_the_same(language):
    for seed in range(12):
        rng = random.Random(f"{language} {seed}")
        start = chess.Board.from_chess960_pos(rng.randrange(960)) if seed % 3 == 0 else None
        game = random_moves(rng.random(), 100, start)
        data = written(game, LETTERS[language], rng)
        games, warnings = read(data)
        assert [each.moves for each in games] == [game, game], (data, warnings)
        assert all("fit two languages" in warning for warning in warnings), data
        assert game_of(write_tree(tree_of(games[0]))).moves == game


def test_arbitrary_bytes_raise_only_our_own_error():
    samples = [path.read_bytes() for path in sorted((DATA / "pgn").iterdir()) if path.suffix != ".json"]
    outcomes = set()
    for seed in range(1500):
        rng = random.Random(seed)
        data = bytearray(rng.choice(samples) if seed % 10 else rng.randbytes(rng.randrange(400)))
        for _ in range(rng.randint(1, 6)):
            at = rng.randint(0, len(data))
            noise = [
                rng.randbytes(rng.randint(0, 3)),
                rng.choice(b'(){}[];$"%.-').to_bytes(),
                rng.choice(samples)[-40:],
            ]
            data[at : at + rng.randint(0, 8)] = rng.choice(noise)
        try:
            for game in read(bytes(data))[0]:
                assert game.moves.boards[-1].is_valid()
                write_tree(tree_of(game)).encode()
            outcomes.add("read")
        except GameError:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
