-- A typed result that counts is a finished game with no log. This is its entry in the event's log.
ALTER TABLE games ADD COLUMN typed_entry INTEGER REFERENCES event_log;

CREATE UNIQUE INDEX games_by_typed_entry ON games (typed_entry) WHERE typed_entry IS NOT NULL;
CREATE INDEX event_games_under_way ON games (event_id) WHERE event_id IS NOT NULL AND result_no IS NULL;

-- The terms that an event had before each change of format, with the fixtures begun under them.
CREATE TABLE earlier_terms (
  id INTEGER PRIMARY KEY,
  event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
  terms TEXT NOT NULL,
  fixtures TEXT NOT NULL
) STRICT;
