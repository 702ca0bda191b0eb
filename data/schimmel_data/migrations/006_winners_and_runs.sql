-- A number that each run of the bot makes up, by which its write-ahead log is known as this file's.
-- It is no server's, and is not exported.
CREATE TABLE run (number TEXT NOT NULL) STRICT;

-- With no daily limit, a total for each pair is enough. Whoever has deleted their data is no rival,
-- even where an erasure had left their id.
DROP TABLE season_games;
ALTER TABLE erasures DROP COLUMN alias;
ALTER TABLE duels RENAME TO duels_by_day;

-- How often someone finished above, level with and below a rival. Each of the two has a row.
CREATE TABLE duels (
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user  TEXT NOT NULL,
    rival TEXT NOT NULL,
    above INTEGER NOT NULL,
    level INTEGER NOT NULL,
    below INTEGER NOT NULL,
    PRIMARY KEY (guild, user, rival)
) STRICT, WITHOUT ROWID;

INSERT INTO duels
SELECT guild, user, rival, sum(above), sum(level), sum(below) FROM duels_by_day
WHERE EXISTS (SELECT 1 FROM season_scores WHERE guild = duels_by_day.guild AND user = rival)
GROUP BY guild, user, rival;

CREATE INDEX duels_by_rival ON duels (guild, rival);
DROP TABLE duels_by_day;

-- What has been deleted on purpose, by random names that point to no person and no server.
-- `backup` tells by it a copy from before a deletion from one that is ahead. It is not exported.
CREATE TABLE deleted (name TEXT NOT NULL) STRICT;

-- A `removed_at` of -1 marks a server whose erasure has begun.
CREATE TRIGGER server_deleted AFTER UPDATE OF removed_at ON servers WHEN new.removed_at = -1 BEGIN
    INSERT INTO deleted VALUES (substr(old.hash_key, 1, 16));
END;

CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
    INSERT INTO deleted SELECT old.id FROM servers WHERE guild = old.guild AND removed_at IS NOT -1;
END;

CREATE TRIGGER event_deleted AFTER DELETE ON events BEGIN
    INSERT INTO deleted SELECT old.id FROM servers WHERE guild = old.guild AND removed_at IS NOT -1;
END;

-- An event stores how many nights count, and one that is in play is scored anew, from its purses.
-- The function is in schimmel/store/upgrades/events_6.py.
UPDATE events SET state = event_of_format_6(CAST(state AS BLOB), live, iif(live, (
    SELECT json_group_array(id) FROM games
    WHERE guild = events.guild AND event = events.id AND instr(state, '"ending":"channel_lost"')
), ''))
WHERE json_valid(state);
