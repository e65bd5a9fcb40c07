-- Each of Adventure's ranks has high scores of its own. Classic's are rank 0.
ALTER TABLE high_scores ADD COLUMN rank INTEGER NOT NULL DEFAULT 0;

DROP INDEX high_scores_by_score;
DROP INDEX high_scores_by_player;
CREATE INDEX high_scores_by_score ON high_scores (rank, score DESC, game_id, seat, hero, day);
CREATE INDEX high_scores_by_player ON high_scores (player_id, rank, hero, score, rounds);

-- A player's seat in each finished Adventure that is not void. Open ranks and the collection follow from it.
CREATE TABLE adventures (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  hero TEXT NOT NULL,
  rank INTEGER NOT NULL,
  won INTEGER NOT NULL,
  -- The relics offered and the bosses met, as JSON.
  finds TEXT NOT NULL,
  PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX adventures_by_player ON adventures (player_id, won, rank, hero);
