ALTER TABLE players ADD COLUMN face TEXT NOT NULL DEFAULT 'dog';
ALTER TABLE players ADD COLUMN shirt TEXT NOT NULL DEFAULT 'red';

-- Dealt in turn, to the active players first, so that nobody shares while there is one to spare.
UPDATE players SET
  face = '["dog", "rabbit", "bear", "raccoon", "penguin", "lion", "pig", "koala", "duck", "monkey",
    "elephant", "panda", "crocodile", "sheep", "axolotl", "cow", "giraffe", "tiger", "hippo",
    "sloth"]' ->> (turn % 20),
  shirt = '["red", "blue", "yellow", "purple", "teal", "orange", "pink", "green"]' ->> (turn % 8)
FROM (SELECT id, row_number() OVER (ORDER BY retired, id) - 1 AS turn FROM players) AS dealt
WHERE dealt.id = players.id;
