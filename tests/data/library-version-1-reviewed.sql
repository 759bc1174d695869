-- Written by release 0e23a5e, with every search of one review at depth 3. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE attempts (puzzle TEXT NOT NULL, at REAL NOT NULL, grade INTEGER NOT NULL);
CREATE TABLE cards (puzzle TEXT PRIMARY KEY, card TEXT NOT NULL);
CREATE TABLE chunks (
            moves_digest TEXT NOT NULL,
            key TEXT NOT NULL,
            evaluations TEXT NOT NULL,
            PRIMARY KEY (moves_digest, key)
        );
INSERT INTO "chunks" VALUES('8a2b464102f3f92fcc185b9f60a60e12','d7af4c55289f8ae9f135b0b9c6718b87','3	606 g8f6
3	606 f3h4 g8f6
8b78c5f6');
INSERT INTO "chunks" VALUES('8a2b464102f3f92fcc185b9f60a60e12','9d86a949d42cc1dca147afd4d0350534','3	552 c4f7 e8f7 f3h4
5ad09e63');
INSERT INTO "chunks" VALUES('8a2b464102f3f92fcc185b9f60a60e12','57914e6d693f269beaf7785ac335c2b6','3	655 d2d3
3	655 h8f8 d2d3
3	802 d2d3
3	802 e8d8 d2d3
3	802 h5f7 e8d8 d2d3
3	552 g7g6
3	803 e1g1 c8e6 d2d3
03fd8c83');
INSERT INTO "chunks" VALUES('8a2b464102f3f92fcc185b9f60a60e12','5f2af6f368cca85a6ca114c40592edf2','3	627 b8c6
523037db');
INSERT INTO "chunks" VALUES('8a2b464102f3f92fcc185b9f60a60e12','947fdfa2efdb4e0a6542dc4fc8ac3091','3	1253 f6e8 f8h8
3	651 c4f7 e8e7
e31eed29');
INSERT INTO "chunks" VALUES('8a2b464102f3f92fcc185b9f60a60e12','89dec668e21a84e6e9679ab951adbd33','3	531 b1c3
3	766 b1c3
3	592 g8h6
3	685 d1f3
f8d8cb99');
CREATE TABLE engines (fingerprint TEXT PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            identity TEXT NOT NULL UNIQUE,
            moves_digest TEXT NOT NULL,
            tags TEXT NOT NULL,
            pgn TEXT NOT NULL,
            added REAL NOT NULL
        );
INSERT INTO "games" VALUES(1,'f185e85c571d4f4eb47bfe6369f6344a','8a2b464102f3f92fcc185b9f60a60e12','{"White": "Ann", "Black": "Bob", "Date": "2026.03.05", "Result": "1-0"}','[White "Ann"]
[Black "Bob"]
[Date "2026.03.05"]
[Result "1-0"]

1. e4 e5 2. Nf3 d6 3. Bc4 Qh4 4. Nxh4 Nc6 5. Qh5 Nf6 6. Qxf7+ Kd8 7. Qxf8+ Rxf8 1-0',1.79821975513714694969e+09);
CREATE TABLE summaries (
            pgn_digest TEXT PRIMARY KEY,
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            rules TEXT NOT NULL,
            summary TEXT NOT NULL
        );
INSERT INTO "summaries" VALUES('ad2a38502c42d0f0f48487af975440e3',1,'8d7a4fd088dbd00f8c1b86addccbbcd6 a569a3a90bfe1816 3 Stockfish 15.1','["f185e85c571d4f4eb47bfe6369f6344a","1-0","Philidor Defense",[],[73.08125529977659,{"brilliant":0,"great":0,"best":2,"excellent":0,"good":0,"book":3,"forced":0,"inaccuracy":1,"mistake":1,"miss":0,"blunder":0},{"opening":65.2817255146625,"middlegame":null,"endgame":null},{"opening":12.134166705224246,"middlegame":0.0,"endgame":0.0},[0,0,0,0],[0.0,0.0,0.0,0.0],7,79.65873311670107,8,{},[[8,"mistake",7.781097956375561,79.65873311670107,"opening","other",null,"r1b1kbnr/ppp2ppp/2np4/4p3/2B1P2N/8/PPPP1PPP/RNBQK2R w KQkq -","5.Qh5"],[12,"inaccuracy",4.353068748848685,79.63117311527955,"opening","other",null,"r1bk1b1r/ppp2Qpp/2np1n2/4p3/2B1P2N/8/PPPP1PPP/RNB1K2R w KQ -","7.Qxf8+"]]],[54.08239881409376,{"brilliant":0,"great":0,"best":1,"excellent":0,"good":0,"book":2,"forced":1,"inaccuracy":0,"mistake":2,"miss":0,"blunder":1},{"opening":43.50865487973336,"middlegame":null,"endgame":null},{"opening":35.75537795956865,"middlegame":0.0,"endgame":0.0},[0,0,0,0],[0.0,0.0,0.0,0.0],7,48.64033529490786,1,{},[[5,"blunder",22.038573704693018,48.343106887913535,"opening","hung-piece",null,"rnbqkbnr/ppp2ppp/3p4/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq -","3...Qh4"],[7,"mistake",5.963266299921578,26.304533183220517,"opening","other",null,"rnb1kbnr/ppp2ppp/3p4/4p3/2B1P2N/8/PPPP1PPP/RNBQK2R b KQkq -","4...Nc6"],[9,"mistake",7.753537954954055,28.12236483967449,"opening","hung-piece",null,"r1b1kbnr/ppp2ppp/2np4/4p2Q/2B1P2N/8/PPPP1PPP/RNB1K2R b KQkq -","5...Nf6"]]]]');
CREATE INDEX games_by_moves ON games (moves_digest);
CREATE INDEX summaries_by_game ON summaries (game);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1);
COMMIT;
PRAGMA user_version = 1;
