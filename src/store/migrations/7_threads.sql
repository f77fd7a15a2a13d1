-- 'busy', 'always' or 'never'. Null is 'busy'.
ALTER TABLE settings ADD COLUMN threads TEXT;

-- Games that wait for a thread, as JSON. A row goes in the transaction that opens its game.
CREATE TABLE thread_starts (
    id BIGINT PRIMARY KEY,
    member BIGINT NOT NULL,
    parent BIGINT NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (member, parent)
);

-- Each member's latest thread in each channel.
CREATE TABLE threads (
    member BIGINT NOT NULL,
    parent BIGINT NOT NULL,
    thread BIGINT NOT NULL,
    used BIGINT NOT NULL,
    PRIMARY KEY (member, parent)
) /* WITHOUT ROWID */;

UPDATE schema_version SET version = 7;
