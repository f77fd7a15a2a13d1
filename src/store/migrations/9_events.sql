-- Tournaments and dated games, as JSON. A series keeps one row for all of its dates.
CREATE TABLE events (
    id BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    version BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX events_by_server ON events (server);
CREATE INDEX events_by_channel ON events (channel);

-- Whom each event's state names.
CREATE TABLE event_members (
    event BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    member BIGINT NOT NULL,
    PRIMARY KEY (event, member)
) /* WITHOUT ROWID */;
CREATE INDEX event_members_by_member ON event_members (member);

-- A row is added in the transaction that opens its game, and gets its report in the one that ends it.
CREATE TABLE event_games (
    event BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    serial BIGINT NOT NULL,
    game BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    report TEXT,
    PRIMARY KEY (event, serial)
) /* WITHOUT ROWID */;

CREATE TABLE titles (
    member BIGINT NOT NULL,
    scope BIGINT NOT NULL,
    game TEXT NOT NULL,
    won BIGINT NOT NULL,
    PRIMARY KEY (member, scope, game)
) /* WITHOUT ROWID */;

UPDATE schema_version SET version = 9;
