-- An erasure is a job, which holds the person's id until it is done.
ALTER TABLE erasures ADD COLUMN user TEXT;
-- Until now, only those who had a wallet left a hash.
ALTER TABLE erasures ADD COLUMN had_wallet INTEGER NOT NULL DEFAULT 1;
-- Who stands in their place in the duels of others.
ALTER TABLE erasures ADD COLUMN alias TEXT;
CREATE INDEX erasures_under_way ON erasures (user) WHERE user IS NOT NULL;
