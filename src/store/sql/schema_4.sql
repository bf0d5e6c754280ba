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
