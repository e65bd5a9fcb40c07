-- Times are milliseconds since 1970. A day is the local date, as YYYY-MM-DD.

CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;

CREATE TABLE players (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  -- The name without its case or Unicode form.
  name_key TEXT NOT NULL UNIQUE,
  retired INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  -- The game's id in files.
  uid TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL,
  mode TEXT NOT NULL,
  setup TEXT NOT NULL,
  dice TEXT NOT NULL,
  -- The state of the generator that the dice to come are drawn from.
  generator TEXT,
  seed TEXT,
  chosen_seed INTEGER NOT NULL,
  daily TEXT,
  lesson INTEGER NOT NULL,
  rated INTEGER NOT NULL,
  assisted INTEGER NOT NULL,
  imported INTEGER NOT NULL,
  voided INTEGER NOT NULL DEFAULT 0,
  event_id INTEGER REFERENCES events,
  -- Which of the event's matches or challenges this is.
  fixture INTEGER,
  -- Goes up with every change, an undo included, so that no two positions share a number.
  position INTEGER NOT NULL DEFAULT 0,
  summary TEXT NOT NULL DEFAULT '',
  started_at INTEGER,
  ended_at INTEGER,
  day TEXT,
  -- Results in the order they came in, which a change of the clock cannot disturb.
  result_no INTEGER UNIQUE,
  -- A hash of the setup and moves, to know the game in a file that has no id.
  fingerprint TEXT
) STRICT;

CREATE INDEX games_by_end ON games (ended_at);
CREATE INDEX games_by_kind ON games (kind, ended_at);
CREATE INDEX rated_games ON games (ended_at, result_no) WHERE rated;
CREATE INDEX games_by_daily ON games (daily) WHERE daily IS NOT NULL;
CREATE INDEX games_by_event ON games (event_id, fixture) WHERE event_id IS NOT NULL;
CREATE INDEX games_by_fingerprint ON games (fingerprint);

-- A seat holds a player, a computer (level) or a guest (neither).
CREATE TABLE seats (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  player_id INTEGER REFERENCES players,
  level TEXT,
  name TEXT NOT NULL,
  place INTEGER,
  gave_up INTEGER NOT NULL DEFAULT 0,
  hero TEXT,
  score INTEGER,
  rounds INTEGER,
  -- Copies of the game's, so that one index finds a player's history.
  kind TEXT NOT NULL,
  ended_at INTEGER,
  PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_player ON seats (player_id, ended_at, game_id, kind);

-- A game in progress has a row a move. When it ends they are packed into one row of logs.
CREATE TABLE moves (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  number INTEGER NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE logs (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  entries TEXT NOT NULL
) STRICT;

CREATE TABLE events (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  kind TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  -- These three follow from the log. They are kept so that a list of events need not read it.
  summary TEXT NOT NULL DEFAULT '',
  ended_at INTEGER,
  -- The earliest deadline of a ladder's open challenges.
  due_at INTEGER,
  -- How its matches are played.
  terms TEXT NOT NULL,
  -- A ladder's settings or a tournament's draw. It is last because it can be long.
  setup TEXT NOT NULL
) STRICT;

-- A person, a computer or a pair in one event. A tournament's ids run in seed order.
CREATE TABLE entrants (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
  -- Follows from the log.
  champion INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX entrants_by_event ON entrants (event_id);

-- A member is a player or a computer (level).
CREATE TABLE members (
  entrant_id INTEGER NOT NULL REFERENCES entrants ON DELETE CASCADE,
  number INTEGER NOT NULL,
  player_id INTEGER REFERENCES players,
  level TEXT,
  name TEXT NOT NULL,
  PRIMARY KEY (entrant_id, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_by_player ON members (player_id);

-- All that has happened in an event. Its ladder or bracket is folded from this.
CREATE TABLE event_log (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
  at INTEGER NOT NULL,
  entry TEXT NOT NULL,
  voided INTEGER NOT NULL DEFAULT 0,
  -- The game that this is the start or the result of. A discarded game was never started.
  game_id INTEGER REFERENCES games ON DELETE CASCADE
) STRICT;

CREATE INDEX event_log_by_event ON event_log (event_id);
CREATE INDEX event_log_by_game ON event_log (game_id) WHERE game_id IS NOT NULL;

-- Which entrant the toss gave the even seats of an event's game, and which the odd.
CREATE TABLE event_sides (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  even INTEGER NOT NULL,
  odd INTEGER NOT NULL
) STRICT;

CREATE TABLE club_log (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  at INTEGER NOT NULL,
  type TEXT NOT NULL,
  text TEXT NOT NULL,
  game_id INTEGER REFERENCES games ON DELETE SET NULL,
  event_id INTEGER REFERENCES events ON DELETE SET NULL
) STRICT;

-- The tables below are sums over the finished games that are not void, kept so that lists answer
-- at once however long the history is.

-- A period is 'all', a month (YYYY-MM) or a week (the day of its Monday).
CREATE TABLE records (
  period TEXT NOT NULL,
  mode TEXT NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  played INTEGER NOT NULL,
  won INTEGER NOT NULL,
  rated INTEGER NOT NULL,
  PRIMARY KEY (period, mode, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE pairings (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  relation TEXT NOT NULL,
  other_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  played INTEGER NOT NULL,
  won INTEGER NOT NULL,
  PRIMARY KEY (player_id, relation, other_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE strokes (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  name TEXT NOT NULL,
  tried INTEGER NOT NULL,
  landed INTEGER NOT NULL,
  PRIMARY KEY (player_id, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE rolls (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  sides INTEGER NOT NULL,
  face INTEGER NOT NULL,
  times INTEGER NOT NULL,
  PRIMARY KEY (player_id, sides, face)
) STRICT, WITHOUT ROWID;

CREATE TABLE high_scores (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  player_id INTEGER REFERENCES players,
  hero TEXT NOT NULL,
  score INTEGER NOT NULL,
  rounds INTEGER NOT NULL,
  day TEXT NOT NULL,
  PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX high_scores_by_score ON high_scores (score DESC, game_id, seat, hero, day);
CREATE INDEX high_scores_by_player ON high_scores (player_id, hero, score, rounds);

-- A player's rating after each rated match.
CREATE TABLE ratings (
  player_id INTEGER NOT NULL,
  mode TEXT NOT NULL,
  result_no INTEGER NOT NULL,
  rating REAL NOT NULL,
  PRIMARY KEY (player_id, mode, result_no)
) STRICT, WITHOUT ROWID;
