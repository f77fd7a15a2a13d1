-- The secret from which every daily's dice come, as a JSON string. It has one row, made on first use.
CREATE TABLE daily_secret (
    id BIGINT PRIMARY KEY,
    secret TEXT NOT NULL
);

-- Days are numbered from 1 December 2026.
CREATE TABLE daily_calendars (
    scope BIGINT PRIMARY KEY,
    earliest BIGINT NOT NULL DEFAULT 0,
    excused_from BIGINT,
    excused_to BIGINT,
    streak BIGINT NOT NULL DEFAULT 0,
    last_day BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE daily_players (
    member BIGINT NOT NULL,
    scope BIGINT NOT NULL,
    version BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    total_points BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    last_day BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    PRIMARY KEY (member, scope)
) /* WITHOUT ROWID */;

-- A digit for each placement: 0 is the ones. Points are null until the try is finished.
CREATE TABLE daily_tries (
    member BIGINT NOT NULL,
    scope BIGINT NOT NULL,
    day BIGINT NOT NULL,
    placements TEXT NOT NULL,
    points BIGINT,
    share_held_until BIGINT NOT NULL,
    PRIMARY KEY (member, scope, day)
) /* WITHOUT ROWID */;
CREATE INDEX daily_tries_by_day ON daily_tries (day, scope, points);

-- Where a server has each new puzzle posted. `day` is the latest that was.
CREATE TABLE digests (
    server BIGINT PRIMARY KEY,
    channel BIGINT NOT NULL UNIQUE,
    language TEXT NOT NULL,
    day BIGINT NOT NULL,
    due BIGINT NOT NULL
);

UPDATE schema_version SET version = 8;
