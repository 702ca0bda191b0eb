-- Every row belongs to a server, so a server can be moved or deleted whole.
CREATE TABLE servers (
    guild      INTEGER PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',
    hash_key   TEXT NOT NULL DEFAULT (lower(hex(randomblob(32)))),
    removed_at REAL
) STRICT;

-- 'house', 'table:<game>' and 'wallet:<user>'. A server's balances sum to zero.
CREATE TABLE accounts (
    guild   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    account TEXT NOT NULL,
    balance INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0 OR account = 'house'),
    user    TEXT,
    name    TEXT NOT NULL DEFAULT '',
    wins    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX wallets_by_balance ON accounts (guild, balance DESC) WHERE user IS NOT NULL;
CREATE INDEX wallets_by_wins ON accounts (guild, wins DESC) WHERE user IS NOT NULL;

CREATE TABLE ledger (
    guild  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    key    TEXT NOT NULL,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    at     REAL NOT NULL,
    note   TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (guild, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    guild     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    id        TEXT NOT NULL,
    channel   INTEGER NOT NULL,
    outcome   TEXT NOT NULL CHECK (outcome IN ('running', 'finished', 'cancelled')),
    opened_at REAL NOT NULL,
    event     TEXT,
    board     INTEGER, -- the message, until it shows the end of the game
    moves     INTEGER NOT NULL,
    secret    TEXT NOT NULL,
    state     TEXT NOT NULL,
    PRIMARY KEY (guild, id)
) STRICT;
CREATE UNIQUE INDEX one_game_a_channel ON games (channel) WHERE outcome = 'running';
CREATE INDEX games_on_show ON games (board) WHERE board IS NOT NULL;
CREATE INDEX games_by_age ON games (guild, opened_at) WHERE outcome = 'finished';

-- One row for each person in a game that is over.
CREATE TABLE seats (
    guild        INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user         TEXT NOT NULL,
    game         TEXT NOT NULL,
    finished     INTEGER NOT NULL,
    staked       INTEGER NOT NULL,
    won          INTEGER NOT NULL,
    profit       INTEGER NOT NULL,
    luck         REAL NOT NULL,
    bargain      REAL,
    bargain_card TEXT,
    bargain_cost INTEGER,
    PRIMARY KEY (guild, user, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    id    TEXT NOT NULL,
    live  INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (guild, id)
) STRICT;

-- Keyed hashes of people who deleted their data, so that deleting earns no fresh coins.
CREATE TABLE erasures (
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    hash  TEXT NOT NULL,
    at    REAL NOT NULL,
    PRIMARY KEY (guild, hash)
) STRICT, WITHOUT ROWID;

-- How many wallets have each score, kept by the triggers below. Finding someone's place then
-- takes a row for each distinct score, not for each wallet.
CREATE TABLE ladder (
    guild   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    measure TEXT NOT NULL,
    score   INTEGER NOT NULL,
    wallets INTEGER NOT NULL,
    PRIMARY KEY (guild, measure, score)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER wallet_opened AFTER INSERT ON accounts WHEN new.user IS NOT NULL BEGIN
    INSERT INTO ladder VALUES (new.guild, 'balance', new.balance, 1), (new.guild, 'wins', new.wins, 1)
    ON CONFLICT DO UPDATE SET wallets = wallets + 1;
END;

CREATE TRIGGER wallet_paid AFTER UPDATE OF balance ON accounts WHEN new.user IS NOT NULL BEGIN
    INSERT INTO ladder
    VALUES (new.guild, 'balance', old.balance, -1), (new.guild, 'balance', new.balance, 1)
    ON CONFLICT DO UPDATE SET wallets = wallets + excluded.wallets;
END;

CREATE TRIGGER wallet_won AFTER UPDATE OF wins ON accounts WHEN new.user IS NOT NULL BEGIN
    INSERT INTO ladder VALUES (new.guild, 'wins', old.wins, -1), (new.guild, 'wins', new.wins, 1)
    ON CONFLICT DO UPDATE SET wallets = wallets + excluded.wallets;
END;

CREATE TRIGGER wallet_closed AFTER DELETE ON accounts WHEN old.user IS NOT NULL BEGIN
    UPDATE ladder SET wallets = wallets - 1 WHERE guild = old.guild
    AND (measure, score) IN (VALUES ('balance', old.balance), ('wins', old.wins));
END;
