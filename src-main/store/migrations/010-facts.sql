-- A game's score and a line of the club log are kept as facts, in JSON, and worded when shown.
-- Rows from before have only their words, in games.summary and club_log.text.
ALTER TABLE games ADD COLUMN score TEXT;
ALTER TABLE club_log ADD COLUMN facts TEXT;

-- A finished race's words had its scores from high to low, whoever won. Its seats have the facts.
UPDATE games SET summary = '', score = json_object('kind', 'hero-run', 'facts', json_patch(
  -- Patching drops the fields that are null.
  '{}', json_object('rules', setup ->> 'rules', 'rank', setup ->> 'rank',
    'scores', json((SELECT json_group_array(s.score ORDER BY seat) FROM seats s WHERE game_id = games.id)),
    'places', json((SELECT json_group_array(place ORDER BY seat) FROM seats WHERE game_id = games.id)))))
WHERE mode = 'race' AND result_no IS NOT NULL AND typed_entry IS NULL;

-- A daily attempt that was played on after its seed had come out.
ALTER TABLE games ADD COLUMN late INTEGER NOT NULL DEFAULT 0;

-- The daily run that has just ended, if any, which its own player may still look back on.
CREATE TABLE look_back (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE
) STRICT;
