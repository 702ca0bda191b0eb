-- A channel's last game, for Play again.
CREATE INDEX games_by_channel ON games (channel, opened_at);

-- One person's transfers, for showing and erasing their data without reading everyone's.
CREATE INDEX ledger_by_source ON ledger (guild, source) WHERE source != 'house';
CREATE INDEX ledger_by_target ON ledger (guild, target) WHERE target != 'house';

CREATE INDEX live_events ON events (guild) WHERE live;

-- A digest of the commands as they were last registered. It is no server's, and is not exported.
CREATE TABLE registrations (
    application INTEGER PRIMARY KEY,
    digest      TEXT NOT NULL
) STRICT;
