-- An erasure is a job, which holds the person's id until it is done.
ALTER TABLE erasures ADD COLUMN user TEXT;
-- Until now, only those who had a wallet left a hash.
ALTER TABLE erasures ADD COLUMN had_wallet INTEGER NOT NULL DEFAULT 1;
-- Who stands in their place in the duels of others.
ALTER TABLE erasures ADD COLUMN alias TEXT;
CREATE INDEX erasures_under_way ON erasures (user) WHERE user IS NOT NULL;

-- A lot that was bought face down is no bargain. The first release stored it as one.
UPDATE seats SET bargain = NULL, bargain_card = NULL, bargain_cost = NULL
WHERE bargain IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM games WHERE guild = seats.guild AND id = seats.game
    AND iif(json_valid(state), json_extract(state, '$.options.auction'), NULL) = 'open'
);

-- The function is in schimmel/store/upgrades/events_5.py.
UPDATE events SET state = event_of_format_5(
    CAST(state AS BLOB),
    (
        SELECT iif(json_valid(settings), json_extract(settings, '$.timezone'), NULL)
        FROM servers WHERE guild = events.guild
    ),
    NOT live OR EXISTS (
        SELECT 1 FROM events AS later
        WHERE later.guild = events.guild AND later.rowid > events.rowid
        AND json_valid(later.state) AND json_valid(events.state)
        AND json_extract(later.state, '$.first_week')
            = coalesce(json_extract(events.state, '$.first_week'), events.id)
    )
)
WHERE json_valid(state);

-- A lobby has a longest life.
UPDATE games SET state = json_set(state, '$.limit', json_extract(state, '$.deadline') + 600)
WHERE outcome = 'running' AND iif(json_valid(state), json_extract(state, '$.phase'), NULL) = 'lobby';

-- Where a crowning has yet to be posted. NULL once it has been.
ALTER TABLE crownings ADD COLUMN channel INTEGER;
-- They had left the server when that month was crowned.
ALTER TABLE season_scores ADD COLUMN passed_over INTEGER NOT NULL DEFAULT 0;

-- The table or the party to which they were last called.
ALTER TABLE call_list ADD COLUMN called_to TEXT;
-- Each host's latest call to a channel's list.
CREATE TABLE calls (
    guild   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    host    TEXT NOT NULL,
    channel INTEGER NOT NULL,
    subject TEXT NOT NULL, -- the id of the game or the party
    at      REAL NOT NULL,
    message INTEGER, -- for as long as it shows
    PRIMARY KEY (guild, host)
) STRICT, WITHOUT ROWID;

-- The season's new rule holds from this month on, unless it is crowned: a point for each game above
-- a rival, up to 3 a day, and no win for a game that everyone left.
CREATE TEMP TABLE open_months AS
SELECT DISTINCT guild, month FROM season_scores JOIN servers USING (guild)
WHERE month >= substr(local_day(
    CAST(strftime('%s', 'now') AS INTEGER),
    iif(json_valid(settings), json_extract(settings, '$.timezone'), NULL)
), 1, 7)
AND (guild, month) NOT IN (SELECT guild, month FROM crownings);

CREATE TEMP TABLE walkovers AS
SELECT * FROM (
    SELECT guild, month, json_extract(player.value, '$.id') AS user,
        json_extract(player.value, '$.acted') AS moved,
        json_extract(player.value, '$.purse')
            = max(json_extract(player.value, '$.purse')) OVER (PARTITION BY guild, game) AS won
    FROM open_months JOIN season_games USING (guild) JOIN games USING (guild),
        json_each(iif(json_valid(state), state, '{}'), '$.players') AS player
    WHERE substr(day, 1, 7) = month AND games.id = game AND instr(state, '"ending":"deserted"')
) WHERE moved AND won;

UPDATE season_scores AS score SET
    points = (
        SELECT coalesce(sum(min(above, 3)), 0) FROM duels
        WHERE guild = score.guild AND user = score.user AND substr(day, 1, 7) = score.month
    ),
    wins = max(0, wins - (
        SELECT count(*) FROM walkovers
        WHERE guild = score.guild AND user = score.user AND month = score.month
    ))
WHERE (guild, month) IN (SELECT guild, month FROM open_months);

DROP TABLE temp.open_months;
DROP TABLE temp.walkovers;
