-- Which of the Tour's rivals a computer's seat is. In computer_records, a rival is known by this id.
ALTER TABLE seats ADD COLUMN rival TEXT;

CREATE INDEX seats_of_rivals ON seats (game_id, seat) WHERE rival IS NOT NULL;
