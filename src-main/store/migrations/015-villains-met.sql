-- The collection now shows villains, which a run's finds did not list. Its log has them. A deal does
-- not say whose it was, so each runner in a race has met those that were fought at the table.
UPDATE adventures SET finds = (
  SELECT json_group_array(json(find)) FROM (
    SELECT value AS find FROM json_each(finds)
    UNION ALL
    SELECT DISTINCT json_object('kind', 'villain', 'id', value ->> '$.deal.villain.id', 'got', json('false'))
    FROM logs, json_each(entries)
    WHERE logs.game_id = adventures.game_id AND value ->> '$.deal.villain.grade' != 'boss'))
WHERE NOT EXISTS (SELECT 1 FROM json_each(finds) WHERE value ->> 'kind' = 'villain');
