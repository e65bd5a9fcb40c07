-- Beside the sums over every match, those over rated matches and over matches with no computer.
ALTER TABLE records ADD COLUMN rated_won INTEGER NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN people_played INTEGER NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN people_won INTEGER NOT NULL DEFAULT 0;

-- A day is a period too, written 'day YYYY-MM-DD', since a week is known by its Monday.
WITH results AS (
  SELECT day, imported, mode, player_id, rated, mode != 'run' AND place = 1 AND NOT gave_up AS won,
    NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id AND level IS NOT NULL) AS people
  FROM games JOIN seats ON game_id = id
  WHERE NOT voided AND result_no IS NOT NULL AND player_id IS NOT NULL
), days AS MATERIALIZED (
  SELECT day, imported, mode, player_id, count(*) AS played, sum(won) AS won, sum(rated) AS rated,
    sum(rated AND won) AS rated_won, sum(people) AS people_played, sum(people AND won) AS people_won
  FROM results GROUP BY day, imported, mode, player_id
), periods AS (
  SELECT 'imported' AS period, * FROM days WHERE imported
  UNION ALL SELECT 'all', * FROM days WHERE NOT imported
  UNION ALL SELECT substr(day, 1, 7), * FROM days WHERE NOT imported
  UNION ALL SELECT date(day, '-6 days', 'weekday 1'), * FROM days WHERE NOT imported
  UNION ALL SELECT 'day ' || day, * FROM days WHERE NOT imported
)
INSERT INTO records (period, mode, player_id, played, won, rated, rated_won, people_played, people_won)
SELECT period, mode, player_id, sum(played), sum(won), sum(rated), sum(rated_won), sum(people_played), sum(people_won)
FROM periods WHERE true GROUP BY period, mode, player_id
ON CONFLICT DO UPDATE SET rated_won = excluded.rated_won,
  people_played = excluded.people_played, people_won = excluded.people_won;

-- A player's singles against each computer, which is known by its level.
CREATE TABLE computer_records (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  computer TEXT NOT NULL,
  played INTEGER NOT NULL,
  won INTEGER NOT NULL,
  PRIMARY KEY (player_id, computer)
) STRICT, WITHOUT ROWID;

INSERT INTO computer_records (player_id, computer, played, won)
SELECT own.player_id, other.level, count(*), sum(own.place = 1)
FROM games JOIN seats own ON own.game_id = id JOIN seats other ON other.game_id = id
WHERE mode = 'singles' AND NOT voided AND result_no IS NOT NULL
  AND own.player_id IS NOT NULL AND other.level IS NOT NULL
GROUP BY own.player_id, other.level;

-- Each game in which a player did what a trophy asks, or found a part of one that is collected.
CREATE TABLE feats (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  trophy TEXT NOT NULL,
  -- Empty for a trophy that one game earns.
  part TEXT NOT NULL,
  result_no INTEGER NOT NULL REFERENCES games (result_no) ON UPDATE CASCADE ON DELETE CASCADE,
  figure REAL NOT NULL,
  PRIMARY KEY (player_id, trophy, part, result_no)
) STRICT, WITHOUT ROWID;

CREATE INDEX feats_by_result ON feats (result_no);

-- The games up to the id `unread` have yet to be read for a trophy. One with no row here has had none read.
CREATE TABLE crediting (
  trophy TEXT PRIMARY KEY,
  unread INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
