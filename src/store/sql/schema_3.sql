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

-- Saved customers and products, and sheets of sales.

CREATE TABLE saved (
  serial SERIAL_KEY,
  id TEXT NOT NULL UNIQUE,
  scope BIGINT NOT NULL,
  kind TEXT NOT NULL,
  -- As a sale would give them, in JSON.
  members TEXT NOT NULL,
  -- A customer's document number or a product's code, in one spelling. Empty if it has none.
  number_key TEXT NOT NULL,
  -- It begins with the name, so it gives the order of a list too.
  search_text TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  archived_at BIGINT
);
-- A list reads one of these alone, in its order.
CREATE INDEX saved_by_number ON saved (scope, kind, number_key, archived_at, search_text, serial);
CREATE INDEX saved_by_name ON saved (scope, kind, search_text, serial, archived_at, number_key);

CREATE TABLE batches (
  serial SERIAL_KEY,
  id TEXT NOT NULL UNIQUE,
  scope BIGINT NOT NULL,
  key_id TEXT NOT NULL,
  total TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  finished_at BIGINT
);
CREATE INDEX batches_by_scope ON batches (scope, serial);

CREATE TABLE batch_sales (
  batch_id TEXT NOT NULL,
  sheet_row BIGINT NOT NULL,
  scope BIGINT NOT NULL,
  external_id TEXT NOT NULL,
  -- The same, without the leading zeros that a spreadsheet may drop.
  plain_id TEXT NOT NULL,
  type TEXT NOT NULL,
  customer_name TEXT NOT NULL,
  total TEXT NOT NULL,
  result TEXT NOT NULL,
  document_id TEXT NOT NULL,
  detail TEXT NOT NULL,
  -- What its rows said, so that a later sheet that says otherwise is noticed.
  said BYTES NOT NULL,
  -- What to issue, until it has a result.
  body BYTES,
  PRIMARY KEY (batch_id, sheet_row)
);
CREATE INDEX batch_sales_by_id ON batch_sales (scope, plain_id);
CREATE INDEX batch_sales_by_result ON batch_sales (batch_id, result, sheet_row);

-- Closing a till. The day on which the document's last invalidation was asked for, which for most types is not the date
-- that the event bears. Null for one that was imported, or asked for before this format.
ALTER TABLE documents ADD COLUMN invalidation_asked_on TEXT;
CREATE INDEX documents_by_invalidation_day ON documents (scope, invalidation_asked_on)
  WHERE invalidation_asked_on IS NOT NULL;
