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
