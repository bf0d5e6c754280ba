-- Format 2. It is spelled as format 1 is: see schema_1.sql.

-- Set by a restore. For 30 days from then, MH is asked about each sale before it is issued.
ALTER TABLE scopes ADD COLUMN restored_at BIGINT;

-- Set when the endpoint answers 410. Nothing is delivered to it until it is turned on again.
ALTER TABLE webhooks ADD COLUMN disabled_at BIGINT;

-- The status of the document's last invalidation, or empty.
ALTER TABLE documents ADD COLUMN invalidation TEXT NOT NULL DEFAULT '';
UPDATE documents SET invalidation = CASE
    WHEN status = 'invalidated' THEN 'accepted'
    WHEN state LIKE '%"invalidation":{"status":"pending"%' THEN 'pending'
    ELSE 'rejected' END
  WHERE state LIKE '%"invalidation":{%';
CREATE INDEX documents_by_invalidation ON documents (scope, invalidation, serial) WHERE invalidation <> '';
