-- The seed of the toss and opening hands of these players' next ranked match. See club/play/deals.ts.
CREATE TABLE deals (
  players TEXT PRIMARY KEY,
  seed TEXT NOT NULL
) STRICT;
