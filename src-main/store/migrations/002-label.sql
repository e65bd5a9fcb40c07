-- One row, by which a backup says what it is, whatever its name or the clock.
CREATE TABLE label (
  -- The same in every copy of a club.
  club TEXT NOT NULL,
  -- A backup's place in the order they were made. A restored club keeps that of its backup.
  number INTEGER NOT NULL DEFAULT 0,
  -- Set only in a backup.
  made_at INTEGER
) STRICT;

-- A club that is already under way is known by its first game, as its older backups are.
INSERT INTO label (club) VALUES (coalesce(
  (SELECT uid FROM games WHERE result_no IS NOT NULL AND NOT imported ORDER BY result_no LIMIT 1),
  lower(hex(randomblob(16)))
));
