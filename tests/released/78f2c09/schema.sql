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
