-- The id of the tennis style that a player last chose.
ALTER TABLE players ADD COLUMN style TEXT;
