-- Each is 1 or 0. A member who has set nothing has no row.
CREATE TABLE preferences (
    member BIGINT PRIMARY KEY,
    reminders BIGINT NOT NULL,
    dms BIGINT NOT NULL
);

UPDATE schema_version SET version = 6;
