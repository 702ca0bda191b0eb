-- Finished games in which two or more people made a move, with their day in the server's time zone.
-- The day is stored, so that a later change of zone moves no game.
CREATE TABLE season_games (
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game  TEXT NOT NULL,
    day   TEXT NOT NULL, -- 2027-12-24
    PRIMARY KEY (guild, game)
) STRICT, WITHOUT ROWID;

-- How often someone finished above, level with and below a rival on one day. Each has a row.
CREATE TABLE duels (
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user  TEXT NOT NULL,
    rival TEXT NOT NULL,
    day   TEXT NOT NULL,
    above INTEGER NOT NULL,
    level INTEGER NOT NULL,
    below INTEGER NOT NULL,
    PRIMARY KEY (guild, user, rival, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE season_scores (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user   TEXT NOT NULL,
    month  TEXT NOT NULL, -- 2027-12
    name   TEXT NOT NULL,
    points INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    PRIMARY KEY (guild, user, month)
) STRICT, WITHOUT ROWID;
-- Points and wins as one number, by which a season is ranked. The ladder counts it under the month.
CREATE INDEX season_ranking ON season_scores (guild, month, points * 1000000 + wins DESC);

CREATE TRIGGER season_entered AFTER INSERT ON season_scores BEGIN
    INSERT INTO ladder VALUES (new.guild, new.month, new.points * 1000000 + new.wins, 1)
    ON CONFLICT DO UPDATE SET wallets = wallets + 1;
END;

CREATE TRIGGER season_scored AFTER UPDATE OF points, wins ON season_scores BEGIN
    INSERT INTO ladder VALUES
        (old.guild, old.month, old.points * 1000000 + old.wins, -1),
        (new.guild, new.month, new.points * 1000000 + new.wins, 1)
    ON CONFLICT DO UPDATE SET wallets = wallets + excluded.wallets;
    DELETE FROM ladder WHERE guild = old.guild AND measure = old.month
    AND score = old.points * 1000000 + old.wins AND wallets = 0;
END;

CREATE TRIGGER season_left AFTER DELETE ON season_scores BEGIN
    UPDATE ladder SET wallets = wallets - 1
    WHERE guild = old.guild AND measure = old.month AND score = old.points * 1000000 + old.wins;
END;

-- The months whose champions have been named.
CREATE TABLE crownings (
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    month TEXT NOT NULL,
    PRIMARY KEY (guild, month)
) STRICT, WITHOUT ROWID;

-- Those who want a mention when a table opens in a channel.
CREATE TABLE call_list (
    guild      INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user       TEXT NOT NULL,
    channel    INTEGER NOT NULL,
    played_at  REAL NOT NULL, -- when they last took a seat in the server, or 0
    called_at  REAL NOT NULL, -- when they were last called in the server, or 0
    unanswered INTEGER NOT NULL,
    PRIMARY KEY (guild, user, channel)
) STRICT, WITHOUT ROWID;
CREATE INDEX call_list_by_channel ON call_list (channel, played_at DESC);

-- The seasons so far follow from the stored games. The function is in schimmel/zone_names.py.
CREATE TEMP TABLE movers AS
SELECT * FROM (
    SELECT *, count(*) FILTER (WHERE moved) OVER one_game AS movers,
        purse = max(purse) OVER one_game AS won
    FROM (
        SELECT guild, games.id AS game, json_extract(state, '$.moved_at') AS at,
            json_extract(player.value, '$.id') AS user,
            json_extract(player.value, '$.name') AS name,
            json_extract(player.value, '$.purse') AS purse,
            json_extract(player.value, '$.acted') AND json_extract(player.value, '$.id') NOT GLOB 'cpu:*'
                AS moved
        FROM games, json_each(iif(json_valid(state), state, '{}'), '$.players') AS player
        WHERE outcome = 'finished'
    )
    WINDOW one_game AS (PARTITION BY guild, game)
)
WHERE moved AND movers >= 2;
CREATE INDEX temp.movers_by_game ON movers (guild, game);

INSERT INTO season_games
SELECT guild, game, local_day(at, iif(json_valid(settings), json_extract(settings, '$.timezone'), NULL))
FROM movers JOIN servers USING (guild) GROUP BY guild, game;

DELETE FROM movers WHERE user GLOB 'erased:*';

INSERT INTO duels
SELECT guild, mine.user, theirs.user, day,
    sum(mine.purse > theirs.purse), sum(mine.purse = theirs.purse), sum(mine.purse < theirs.purse)
FROM movers AS mine JOIN movers AS theirs USING (guild, game) JOIN season_games USING (guild, game)
WHERE mine.user != theirs.user
GROUP BY guild, mine.user, theirs.user, day;

-- Beside max(), SQLite takes the name from the row with the latest game.
INSERT INTO season_scores
SELECT guild, user, month, name, (
    SELECT count(*) FROM duels
    WHERE guild = months.guild AND user = months.user AND substr(day, 1, 7) = month AND above > below
), wins
FROM (
    SELECT guild, user, substr(day, 1, 7) AS month, name, max(at), sum(won) AS wins
    FROM movers JOIN season_games USING (guild, game)
    GROUP BY guild, user, month
) AS months;

DROP TABLE temp.movers;
