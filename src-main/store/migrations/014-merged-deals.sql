-- For a deal that a merge has handed on: by each player's id, the id that their hand was dealt to.
ALTER TABLE deals ADD COLUMN dealt_to TEXT NOT NULL DEFAULT '{}';
