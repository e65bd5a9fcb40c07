-- Each edition of Adventure has high scores of its own. Those set so far are of the first.
ALTER TABLE high_scores ADD COLUMN edition INTEGER NOT NULL DEFAULT 1;

DROP INDEX high_scores_by_score;
DROP INDEX high_scores_by_player;
CREATE INDEX high_scores_by_score ON high_scores (rank, edition, score DESC, game_id, seat, hero, day);
CREATE INDEX high_scores_by_player ON high_scores (player_id, rank, edition, hero, score, rounds);
