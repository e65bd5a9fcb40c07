-- A friendly can be typed in too, and has no entry in an event's log to be known by.
ALTER TABLE games ADD COLUMN typed INTEGER NOT NULL DEFAULT 0;
UPDATE games SET typed = 1 WHERE typed_entry IS NOT NULL;

-- A match that was played as rated, and is not for as long as one of its seats is a guest's.
ALTER TABLE games ADD COLUMN rating_withheld INTEGER NOT NULL DEFAULT 0;

-- The first attempt that each player had at a daily run. It stays theirs here if its seat is moved
-- to someone else, so that no later attempt takes its place.
CREATE TABLE first_attempts (
  day TEXT NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  PRIMARY KEY (day, player_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX first_attempts_by_player ON first_attempts (player_id, day);
CREATE INDEX first_attempts_by_game ON first_attempts (game_id);

INSERT INTO first_attempts (day, player_id, game_id)
SELECT daily, player_id, min(id) FROM games CROSS JOIN seats ON game_id = id
WHERE daily IS NOT NULL AND NOT imported AND player_id IS NOT NULL GROUP BY daily, player_id;
