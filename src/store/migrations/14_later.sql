-- Games that are played later, as JSON. A row goes once the game's last message is out.
CREATE TABLE later_games (
    id BIGINT PRIMARY KEY,
    channel BIGINT NOT NULL,
    server BIGINT,
    -- Its remainder by the number of shards is the shard that runs the game.
    shard_key BIGINT NOT NULL,
    -- Null once the game is over, or its sender has been forgotten.
    sender BIGINT,
    -- It needs no look before then.
    due BIGINT NOT NULL,
    version BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX later_games_by_due ON later_games (due);
CREATE INDEX later_games_by_sender ON later_games (sender);

-- Whom each game's state names.
CREATE TABLE later_members (
    game BIGINT NOT NULL REFERENCES later_games (id) ON DELETE CASCADE,
    member BIGINT NOT NULL,
    PRIMARY KEY (game, member)
) /* WITHOUT ROWID */;
CREATE INDEX later_members_by_member ON later_members (member);

UPDATE schema_version SET version = 14;
