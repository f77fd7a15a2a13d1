-- Fills the records with games between two members, to the sizes in the table `sizes`.
-- Totals, rivals and leaderboards are summed from the seats, so that they agree with them.

PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
PRAGMA cache_size = -500000;

-- Every tenth game is in the big server. Each other server has 50 members and 900 games.
-- They are spread over the last 80 days, so that none is old enough to expire.
CREATE TEMP TABLE played AS
WITH RECURSIVE numbers (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM numbers, sizes WHERE id < results),
placed AS (
    SELECT id, id * 2654435761 % 4294967291 AS hash,
        unixepoch() * 1000 - (results - id) * (80 * 86400000 / results) AS ended,
        iif(id % 10 = 0, big_server, big_server + 1 + id / 10 % (results / 1000)) AS scope,
        iif(id % 10 = 0, big_server_members, 50) AS members,
        iif(id % 10 = 0, first_member, first_member + 100000 + 50 * (id / 10 % (results / 1000))) AS first
    FROM numbers, sizes
)
SELECT id, ended, scope,
    CASE id / 10 % 3 WHEN 0 THEN 'morra' WHEN 1 THEN 'bunco' ELSE 'beatthat' END AS game,
    first + hash % members AS winner,
    first + (hash + 1 + hash / 65536 % (members - 1)) % members AS loser
FROM placed;

CREATE TEMP TABLE sample AS SELECT record FROM games LIMIT 1;
DELETE FROM games;
DELETE FROM seats;
DELETE FROM totals;

CREATE TEMP VIEW sides AS
SELECT id, ended, scope, game, 0 AS seat, winner AS member, loser AS rival, 1 AS won FROM played
UNION ALL SELECT id, ended, scope, game, 1, loser, winner, 0 FROM played;

INSERT INTO games (id, ended, record) SELECT id, ended, record FROM played, sample;

INSERT INTO seats (game_id, seat, member, scope, game, ended, verdict, rating)
SELECT id, seat, member, scope, game, ended, iif(won, 'won', 'lost'), iif(game = 'morra', 900 + id % 199, NULL)
FROM sides ORDER BY id, seat;

INSERT INTO rivals (member, scope, rival, game, won, lost, tied)
SELECT member, scope, rival, game, sum(won), sum(1 - won), 0 FROM sides GROUP BY member, scope, rival, game;

INSERT INTO totals (member, scope, game, won, lost, tied, streak, best_streak, feats)
SELECT member, scope, game, sum(won), sum(lost), 0, 0, min(sum(won), 1), 0 FROM rivals GROUP BY member, scope, game
UNION ALL
SELECT member, scope, 'all', sum(won), sum(lost), 0, 0, min(sum(won), 1), 0 FROM rivals GROUP BY member, scope;

UPDATE totals SET rated_games = won + lost, skill = 25 + 10.0 * (won - lost) / (won + lost), uncertainty = 5.0
WHERE game = 'morra';

INSERT INTO ladders (member, scope, game, period, tier, rating, wins)
SELECT member, scope, game, 'all', 2 * (rated_games >= 5), iif(rated_games >= 5, CAST(skill * 40 AS INTEGER), 0), won
FROM totals;

-- Only the present week, month and year are asked for.
CREATE TEMP TABLE recent AS
WITH periods (pattern) AS (VALUES ('week-%G-%V'), ('month-%Y-%m'), ('year-%Y'))
SELECT member, scope, game, strftime(pattern, 'now') AS period, won FROM sides, periods
WHERE strftime(pattern, ended / 1000, 'unixepoch') = strftime(pattern, 'now');

INSERT INTO ladders (member, scope, game, period, wins)
SELECT member, scope, game, period, sum(won) FROM recent GROUP BY member, scope, game, period
UNION ALL
SELECT member, scope, 'all', period, sum(won) FROM recent GROUP BY member, scope, period;

PRAGMA journal_mode = WAL;
