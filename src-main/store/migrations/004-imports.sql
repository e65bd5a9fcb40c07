-- The game's id in files, where another game already has that as its uid.
ALTER TABLE games ADD COLUMN file_id TEXT;

CREATE INDEX games_by_file_id ON games (file_id) WHERE file_id IS NOT NULL;

-- Imported games leave the periods, which the leaderboards read, for one of their own: 'imported'.
WITH results AS (
  SELECT day, mode, player_id, mode != 'run' AND place = 1 AND NOT gave_up AS won
  FROM games JOIN seats ON game_id = id
  WHERE imported AND NOT voided AND result_no IS NOT NULL AND player_id IS NOT NULL
), changes AS (
  SELECT 'imported' AS period, 1 AS sign, * FROM results
  UNION ALL SELECT 'all', -1, * FROM results
  UNION ALL SELECT substr(day, 1, 7), -1, * FROM results
  UNION ALL SELECT date(day, '-6 days', 'weekday 1'), -1, * FROM results
)
INSERT INTO records (period, mode, player_id, played, won, rated)
SELECT period, mode, player_id, sum(sign), sum(sign * won), 0 FROM changes WHERE true
GROUP BY period, mode, player_id
ON CONFLICT DO UPDATE SET played = played + excluded.played, won = won + excluded.won;

-- A dotless i is a letter of its own.
UPDATE players SET name_key = name_key(name);
