-- Nights are counted apart, as the game 'night'. On its boards, `wins` is rounds won.
ALTER TABLE totals ADD COLUMN rounds_won BIGINT NOT NULL DEFAULT 0;
ALTER TABLE ladders ADD COLUMN nights BIGINT NOT NULL DEFAULT 0;
ALTER TABLE ladders ADD COLUMN buncos BIGINT NOT NULL DEFAULT 0;

-- Games of Bunco from before then. Only a replay tells their rounds and Buncos, so Parlor counts them once it is running.
CREATE TABLE uncounted_games (id BIGINT PRIMARY KEY);
INSERT INTO uncounted_games SELECT DISTINCT game_id FROM seats WHERE game = 'bunco';

-- A provisional rating no longer orders a board.
UPDATE ladders SET tier = 0, rating = 0 WHERE tier = 1;

INSERT INTO ladders (member, scope, game, period, wins)
SELECT member, scope, game, 'year-' || substr(period, 7, 4), CAST(SUM(wins) AS BIGINT)
FROM ladders WHERE period LIKE 'month-%' GROUP BY member, scope, game, substr(period, 7, 4);

-- The top three of each month whose boards have expired.
CREATE TABLE champions (
    scope BIGINT NOT NULL,
    period TEXT NOT NULL,
    game TEXT NOT NULL,
    member BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    PRIMARY KEY (scope, period, game, member)
) /* WITHOUT ROWID */;
CREATE INDEX champions_by_member ON champions (member);
CREATE INDEX titles_by_scope ON titles (scope);

-- Members whom a server keeps off its boards and posts.
CREATE TABLE hidden (
    scope BIGINT NOT NULL,
    member BIGINT NOT NULL,
    PRIMARY KEY (scope, member)
) /* WITHOUT ROWID */;
CREATE INDEX hidden_by_member ON hidden (member);

-- Servers that have had their welcome.
CREATE TABLE welcomes (server BIGINT PRIMARY KEY);

-- The latest day that was looked at, how many posts have followed days with no play, and since when Discord refuses them.
ALTER TABLE digests ADD COLUMN looked BIGINT NOT NULL DEFAULT 0;
ALTER TABLE digests ADD COLUMN quiet_posts BIGINT NOT NULL DEFAULT 0;
ALTER TABLE digests ADD COLUMN refused_since BIGINT;
UPDATE digests SET looked = day;

UPDATE schema_version SET version = 15;
