-- Who was named in a row that is set aside. Its state may be too damaged to search.
ALTER TABLE rooms_set_aside ADD COLUMN members TEXT;

-- A keyed hash for each daily that a forgotten member has begun, until that day is over.
CREATE TABLE daily_used_tries (
    mark TEXT PRIMARY KEY,
    day BIGINT NOT NULL
) /* WITHOUT ROWID */;

-- Null now means that no zone was chosen. 'UTC' was written with any other setting, so it shows no choice.
UPDATE settings SET timezone = NULL WHERE timezone = 'UTC';

UPDATE schema_version SET version = 12;
