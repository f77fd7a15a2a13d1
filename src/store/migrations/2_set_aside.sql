-- Rooms that could not be read or played on, as they were when their channel was needed again.
CREATE TABLE rooms_set_aside (
    channel BIGINT NOT NULL,
    server BIGINT,
    stamp BIGINT NOT NULL,
    state TEXT NOT NULL,
    since BIGINT NOT NULL
);

UPDATE schema_version SET version = 2;
