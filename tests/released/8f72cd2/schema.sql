-- For both SQLite and PostgreSQL. Ids are Discord's; times are Unix milliseconds.
-- A scope is a server or, outside servers, a channel. The game 'all' sums the others.

-- A channel's live game and its marks of delivery, as JSON.
CREATE TABLE rooms (
    channel BIGINT PRIMARY KEY,
    server BIGINT,
    stamp BIGINT NOT NULL,
    state TEXT NOT NULL
);

-- Finished games. A record names seats, never members.
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    ended BIGINT NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX games_by_age ON games (ended);

-- Which member sat where. A null verdict is a void game.
CREATE TABLE seats (
    game_id BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    member BIGINT NOT NULL,
    scope BIGINT NOT NULL,
    game TEXT NOT NULL,
    ended BIGINT NOT NULL,
    verdict TEXT,
    rating BIGINT,
    PRIMARY KEY (game_id, seat)
) /* WITHOUT ROWID */;
CREATE INDEX seats_by_member ON seats (member, scope, ended, game);

CREATE TABLE totals (
    member BIGINT NOT NULL,
    scope BIGINT NOT NULL,
    game TEXT NOT NULL,
    won BIGINT NOT NULL,
    lost BIGINT NOT NULL,
    tied BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    feats BIGINT NOT NULL,
    rated_games BIGINT NOT NULL DEFAULT 0,
    skill DOUBLE PRECISION,
    uncertainty DOUBLE PRECISION,
    PRIMARY KEY (member, scope, game)
) /* WITHOUT ROWID */;

CREATE TABLE rivals (
    member BIGINT NOT NULL,
    scope BIGINT NOT NULL,
    rival BIGINT NOT NULL,
    game TEXT NOT NULL,
    won BIGINT NOT NULL,
    lost BIGINT NOT NULL,
    tied BIGINT NOT NULL,
    PRIMARY KEY (member, scope, rival, game)
) /* WITHOUT ROWID */;

-- Leaderboards, kept ready in order. Tier 0 is unrated, 1 provisional and 2 established.
CREATE TABLE ladders (
    member BIGINT NOT NULL,
    scope BIGINT NOT NULL,
    game TEXT NOT NULL,
    period TEXT NOT NULL,
    tier BIGINT NOT NULL DEFAULT 0,
    rating BIGINT NOT NULL DEFAULT 0,
    wins BIGINT NOT NULL,
    PRIMARY KEY (member, scope, game, period)
) /* WITHOUT ROWID */;
CREATE INDEX ladders_in_order ON ladders (period, scope, game, tier, rating, wins, member);

CREATE TABLE settings (
    server BIGINT PRIMARY KEY,
    turn_seconds BIGINT,
    language TEXT
);

CREATE TABLE schema_version (version BIGINT NOT NULL);
INSERT INTO schema_version VALUES (1);
-- Rooms that could not be read or played on, as they were when their channel was needed again.
CREATE TABLE rooms_set_aside (
    channel BIGINT NOT NULL,
    server BIGINT,
    stamp BIGINT NOT NULL,
    state TEXT NOT NULL,
    since BIGINT NOT NULL
);

UPDATE schema_version SET version = 2;
-- Each member's latest name where they have results.
CREATE TABLE names (
    member BIGINT NOT NULL,
    scope BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (member, scope)
) /* WITHOUT ROWID */;

UPDATE schema_version SET version = 3;
-- Who has been named in each room, so that a member's rooms are found without reading them all.
CREATE TABLE room_members (
    channel BIGINT NOT NULL REFERENCES rooms (channel) ON DELETE CASCADE,
    member BIGINT NOT NULL,
    PRIMARY KEY (channel, member)
) /* WITHOUT ROWID */;
CREATE INDEX room_members_by_member ON room_members (member);

-- Member 0 marks a room from before this table, whose state must still be searched.
INSERT INTO room_members (channel, member) SELECT channel, 0 FROM rooms;

UPDATE schema_version SET version = 4;
-- For how many members the game counted towards leaderboards. Null where it did not count for this one.
-- It outlasts a forgotten member's seat, so the daily limit does too.
ALTER TABLE seats ADD COLUMN company BIGINT;

-- An IANA name. Null is UTC.
ALTER TABLE settings ADD COLUMN timezone TEXT;

UPDATE schema_version SET version = 5;
-- Each is 1 or 0. A member who has set nothing has no row.
CREATE TABLE preferences (
    member BIGINT PRIMARY KEY,
    reminders BIGINT NOT NULL,
    dms BIGINT NOT NULL
);

UPDATE schema_version SET version = 6;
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
-- The earlier moves of a room's long games, which its state then leaves out.
CREATE TABLE room_histories (
    channel BIGINT PRIMARY KEY REFERENCES rooms (channel) ON DELETE CASCADE,
    history TEXT NOT NULL
);
ALTER TABLE rooms_set_aside ADD COLUMN history TEXT;

UPDATE schema_version SET version = 10;
-- When each of Discord's buckets was last used to identify, so that processes take turns.
CREATE TABLE identifies (
    bucket BIGINT PRIMARY KEY,
    used BIGINT NOT NULL
);

UPDATE schema_version SET version = 11;
