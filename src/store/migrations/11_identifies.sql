-- When each of Discord's buckets was last used to identify, so that processes take turns.
CREATE TABLE identifies (
    bucket BIGINT PRIMARY KEY,
    used BIGINT NOT NULL
);

UPDATE schema_version SET version = 11;
