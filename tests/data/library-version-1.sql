-- A library as version 1 of the schema wrote it. Never edit it: every later release has to open it.
BEGIN TRANSACTION;
CREATE TABLE attempts (puzzle TEXT NOT NULL, at REAL NOT NULL, grade INTEGER NOT NULL);
CREATE TABLE cards (puzzle TEXT PRIMARY KEY, card TEXT NOT NULL);
CREATE TABLE chunks (
            moves_digest TEXT NOT NULL,
            key TEXT NOT NULL,
            evaluations TEXT NOT NULL,
            PRIMARY KEY (moves_digest, key)
        );
INSERT INTO "chunks" VALUES('8a2b464102f3f92fcc185b9f60a60e12','f973447f8781cbb83a60bb6b61b59efe','3	606 g8f6
3	606 f3h4 g8f6
3	5 g8f6
3	28 d2d4
5e403ada');
INSERT INTO "chunks" VALUES('8a2b464102f3f92fcc185b9f60a60e12','57914e6d693f269beaf7785ac335c2b6','3	655 d2d3
3	655 h8f8 d2d3
3	802 d2d3
3	802 e8d8 d2d3
3	802 h5f7 e8d8 d2d3
3	552 g7g6
3	803 e1g1 c8e6 d2d3
03fd8c83');
INSERT INTO "chunks" VALUES('8a2b464102f3f92fcc185b9f60a60e12','9d86a949d42cc1dca147afd4d0350534','3	552 c4f7 e8f7 f3h4
5ad09e63');
INSERT INTO "chunks" VALUES('8a2b464102f3f92fcc185b9f60a60e12','947fdfa2efdb4e0a6542dc4fc8ac3091','3	1253 f6e8 f8h8
3	651 c4f7 e8e7
e31eed29');
INSERT INTO "chunks" VALUES('8a2b464102f3f92fcc185b9f60a60e12','74e2b83ec1eac795faace603b03dc5d5','3	627 b8c6
3	7 e7e5
3	44 g2g3 e7e5 f1g2
e8c5757f');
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

1. e4 e5 2. Nf3 d6 3. Bc4 Qh4 4. Nxh4 Nc6 5. Qh5 Nf6 6. Qxf7+ Kd8 7. Qxf8+ Rxf8 1-0',1.79819800296244072909e+09);
CREATE TABLE summaries (
            pgn_digest TEXT PRIMARY KEY,
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            rules TEXT NOT NULL,
            summary TEXT NOT NULL
        );
CREATE INDEX games_by_moves ON games (moves_digest);
CREATE INDEX summaries_by_game ON summaries (game);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1);
COMMIT;
PRAGMA user_version = 1;
