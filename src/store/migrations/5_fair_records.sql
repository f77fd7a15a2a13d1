-- For how many members the game counted towards leaderboards. Null where it did not count for this one.
-- It outlasts a forgotten member's seat, so the daily limit does too.
ALTER TABLE seats ADD COLUMN company BIGINT;

-- An IANA name. Null is UTC.
ALTER TABLE settings ADD COLUMN timezone TEXT;

UPDATE schema_version SET version = 5;
