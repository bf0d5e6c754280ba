-- Format 3. It is spelled as format 1 is: see schema_1.sql.

-- An operator's key has the scope kAccountsScope. `read_only` stays set on the keys that --read-only made.
ALTER TABLE api_keys ADD COLUMN role TEXT NOT NULL DEFAULT 'owner';
UPDATE api_keys SET role = 'read_only' WHERE read_only = 1;
-- Both empty for a key of the whole account.
ALTER TABLE api_keys ADD COLUMN establishment TEXT NOT NULL DEFAULT '';
ALTER TABLE api_keys ADD COLUMN point_of_sale TEXT NOT NULL DEFAULT '';
ALTER TABLE api_keys ADD COLUMN expires_at BIGINT;
ALTER TABLE api_keys ADD COLUMN last_used_at BIGINT;
CREATE INDEX api_keys_by_scope ON api_keys (scope, id);

ALTER TABLE accounts ADD COLUMN suspended_at BIGINT;
-- upgrade_3.cpp fills it in for the accounts of earlier formats.
ALTER TABLE accounts ADD COLUMN search_text TEXT NOT NULL DEFAULT '';

-- Zero if the certificate states none. NULL until a process that has the master key has read it.
ALTER TABLE scopes ADD COLUMN certificate_expires_at BIGINT;

-- Append-only. What operators and commands do is also under kAccountsScope.
CREATE TABLE audit (
  serial SERIAL_KEY,
  scope BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  action TEXT NOT NULL,
  source TEXT NOT NULL,
  -- A key's id, or else the source again.
  actor TEXT NOT NULL,
  object_id TEXT NOT NULL,
  -- A JSON object, or empty.
  detail TEXT NOT NULL
);
CREATE INDEX audit_by_scope ON audit (scope, serial);
CREATE INDEX audit_by_object ON audit (scope, object_id);
CREATE INDEX audit_by_actor ON audit (scope, actor, serial);
CREATE INDEX audit_by_time ON audit (scope, created_at, serial);
-- Sales are nearly all the entries, and need no index to be found.
CREATE INDEX audit_by_action ON audit (scope, action, serial) WHERE action <> 'document.issue';

-- The latest run of the tests that MH asks of a new issuer.
CREATE TABLE certifications (
  scope BIGINT PRIMARY KEY,
  -- JSON.
  plan TEXT NOT NULL,
  status TEXT NOT NULL,
  done BIGINT NOT NULL,
  started_at BIGINT NOT NULL,
  advanced_at BIGINT NOT NULL,
  reason TEXT NOT NULL
);
