-- Who may announce events. Null means everyone.
ALTER TABLE settings ADD COLUMN event_hosts TEXT;

-- Each unbroken stretch for which a process was up, by its first shard. A day between two breaks no streak.
CREATE TABLE uptime (
    shard BIGINT NOT NULL,
    began BIGINT NOT NULL,
    ended BIGINT NOT NULL,
    PRIMARY KEY (shard, began)
) /* WITHOUT ROWID */;

UPDATE schema_version SET version = 13;
