-- Format 2. It is spelled as format 1 is: see schema_1.sql.

-- Set by a restore. For 30 days from then, MH is asked about each sale before it is issued.
ALTER TABLE scopes ADD COLUMN restored_at BIGINT;

-- Set when the endpoint answers 410. Nothing is delivered to it until it is turned on again.
ALTER TABLE webhooks ADD COLUMN disabled_at BIGINT;
