-- Format 2. It is spelled as format 1 is: see schema_1.sql.

-- A month, as YYYY-MM, has a row once it has been given figures or closed.
CREATE TABLE months (
  scope BIGINT NOT NULL,
  month TEXT NOT NULL,
  -- The figures that the accountant gave, as JSON.
  inputs TEXT NOT NULL,
  -- NULL while it is open. From then on it takes no sale.
  closed_at BIGINT,
  -- How often it has been closed.
  closings BIGINT NOT NULL,
  -- These four are set together, once all the rows of a closed month are stored. The statement is JSON.
  filing TEXT,
  parts BIGINT,
  digest TEXT,
  statement BYTES,
  PRIMARY KEY (scope, month)
);

-- The rows of closed months, a line of JSON each. Each attempt to store them has a `filing` of its own.
CREATE TABLE filed_rows (
  scope BIGINT NOT NULL,
  month TEXT NOT NULL,
  filing TEXT NOT NULL,
  part BIGINT NOT NULL,
  content BYTES NOT NULL,
  PRIMARY KEY (scope, month, filing, part)
);

-- The date that the event bears. upgrade_2.cpp fills both in for those of format 1.
ALTER TABLE invalidations ADD COLUMN scope BIGINT NOT NULL DEFAULT 0;
ALTER TABLE invalidations ADD COLUMN dated_on TEXT NOT NULL DEFAULT '';
CREATE INDEX invalidations_by_day ON invalidations (scope, dated_on);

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

-- With the external_id, this finds all the documents of one sale.
CREATE INDEX documents_by_replaced ON documents (replaces) WHERE replaces IS NOT NULL;

-- An empty establishment stands for all.
ALTER TABLE contingencies ADD COLUMN establishment TEXT NOT NULL DEFAULT '';
ALTER TABLE contingencies ADD COLUMN witness TEXT NOT NULL DEFAULT '';
DROP INDEX contingencies_open;
CREATE UNIQUE INDEX contingencies_open ON contingencies (scope, establishment) WHERE ended_at IS NULL;

ALTER TABLE contingency_events ADD COLUMN batch TEXT NOT NULL DEFAULT '';
ALTER TABLE contingency_events ADD COLUMN revision BIGINT NOT NULL DEFAULT 1;
ALTER TABLE contingency_events ADD COLUMN first_rejected_at BIGINT;

-- What a contingency event was before each correction. Append-only.
CREATE TABLE rejected_contingency_events (
  id TEXT NOT NULL,
  revision BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  mh TEXT NOT NULL,
  payload BYTES NOT NULL,
  signature BYTES NOT NULL,
  PRIMARY KEY (id, revision)
);

-- What MH holds against a whole scope (an empty type) or one of its types. Each has a job, whose subject is the
-- detail of the jobs that wait for it.
CREATE TABLE shared_faults (
  scope BIGINT NOT NULL,
  type TEXT NOT NULL,
  outcome TEXT NOT NULL,
  mh TEXT NOT NULL,
  failures BIGINT NOT NULL,
  next_test_at BIGINT NOT NULL,
  tester TEXT NOT NULL,
  is_testing BIGINT NOT NULL,
  PRIMARY KEY (scope, type)
);
CREATE INDEX jobs_waiting ON jobs (detail, subject) WHERE due_at IS NULL;

-- When due_at was set. If that is still to come, the clock has been set back.
ALTER TABLE jobs ADD COLUMN waits_since BIGINT NOT NULL DEFAULT 0;

-- A preview used to take its key.
DELETE FROM idempotency_keys WHERE subject = '';

-- Each of these documents gets a job that looks at its sale: sealed ones that another has replaced, and those that
-- were given up with a send unanswered.
INSERT INTO jobs (subject, scope, lane, attempts, detail, due_at)
  SELECT id, scope, 'backlog/' || scope, 0, '', 0 FROM documents
  WHERE released <> '' AND (status = 'accepted' OR (status <> 'invalidated' AND state LIKE '%"strays":[%'))
  ON CONFLICT DO NOTHING;

-- The text index: see search/text_index.hpp. Tables named search_* are derived, and are never copied.
CREATE TABLE search_blocks (
  -- The scope in the upper 32 bits, and the block's number within it in the lower.
  id BIGINT PRIMARY KEY,
  after_serial BIGINT NOT NULL,
  last_serial BIGINT NOT NULL
) CLUSTERED;

-- Its rowid is the block's id.
ON_SQLITE CREATE VIRTUAL TABLE search_trigrams USING fts5 (body, content = '', tokenize = 'trigram', detail = none);

-- Plain integers need no extension, and pg_trgm would leave punctuation out. The arrays stay in the table's own
-- pages, or the planner would think it cheap to read them all.
ON_POSTGRES CREATE TABLE search_trigrams (id BIGINT PRIMARY KEY, trigrams INTEGER[] NOT NULL)
  WITH (toast_tuple_target = 8160);
ON_POSTGRES CREATE INDEX search_trigrams_by_trigram ON search_trigrams USING gin (trigrams);

CREATE INDEX documents_by_correction ON documents (scope, serial) WHERE revision > 1;

-- What people look a document up by, spelled as search/keys.hpp says. NULL if it has none, which costs its index
-- nothing. upgrade_2.cpp fills them in for the documents of format 1.
ALTER TABLE documents ADD COLUMN number BIGINT;
ALTER TABLE documents ADD COLUMN customer_number TEXT;
ALTER TABLE documents ADD COLUMN customer_nrc TEXT;
ALTER TABLE documents ADD COLUMN seal TEXT;
CREATE INDEX documents_by_seal ON documents (seal) WHERE seal IS NOT NULL;

-- No other index has the order of "serial + 0". With plain "serial", PostgreSQL would look for a value that it takes
-- to be common by reading the whole table from its end.
CREATE INDEX documents_by_number ON documents (scope, number, (serial + 0)) WHERE number IS NOT NULL;
CREATE INDEX documents_by_customer ON documents (scope, customer_number, (serial + 0))
  WHERE customer_number IS NOT NULL;
CREATE INDEX documents_by_nrc ON documents (scope, customer_nrc, (serial + 0)) WHERE customer_nrc IS NOT NULL;
CREATE INDEX documents_by_total ON documents (scope, total_cents, (serial + 0));
CREATE INDEX documents_by_till ON documents (scope, establishment, point_of_sale, (serial + 0));

CREATE TABLE establishment_logos (
  account_id TEXT NOT NULL,
  establishment TEXT NOT NULL,
  logo BYTES NOT NULL,
  PRIMARY KEY (account_id, establishment)
);

-- Set on a document that the account issued with other software.
ALTER TABLE documents ADD COLUMN imported BIGINT NOT NULL DEFAULT 0;

-- Documents that others issued to the account.
CREATE TABLE received (
  serial SERIAL_KEY,
  id TEXT NOT NULL UNIQUE,
  scope BIGINT NOT NULL,
  type TEXT NOT NULL,
  generation_code TEXT NOT NULL,
  control_number TEXT NOT NULL,
  seal TEXT NOT NULL,
  issued_on TEXT NOT NULL,
  supplier_nit TEXT NOT NULL,
  supplier_nrc TEXT NOT NULL,
  supplier_name TEXT NOT NULL,
  taxed_cents BIGINT NOT NULL,
  vat_cents BIGINT NOT NULL,
  total_cents BIGINT NOT NULL,
  period TEXT NOT NULL,
  last_period TEXT NOT NULL,
  is_declared BIGINT NOT NULL,
  deductible BIGINT NOT NULL,
  -- Four digits, or empty to follow default_classes.
  classes TEXT NOT NULL,
  invalidated_on TEXT NOT NULL,
  -- A JSON list, or empty.
  warnings TEXT NOT NULL,
  search_text TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  -- Digests in imported_files. The last two may be empty.
  file TEXT NOT NULL,
  reply_file TEXT NOT NULL,
  invalidation_file TEXT NOT NULL,
  payload BYTES NOT NULL,
  UNIQUE (scope, generation_code)
);
CREATE INDEX received_by_scope ON received (scope, serial);
CREATE INDEX received_by_period ON received (scope, period, issued_on, serial);
CREATE INDEX received_by_day ON received (scope, issued_on, serial);
CREATE INDEX received_by_supplier ON received (scope, supplier_nit, serial);
CREATE INDEX received_by_seal ON received (scope, seal);

-- An empty supplier_nit stands for the whole account.
CREATE TABLE default_classes (
  scope BIGINT NOT NULL,
  supplier_nit TEXT NOT NULL,
  classes TEXT NOT NULL,
  PRIMARY KEY (scope, supplier_nit)
) CLUSTERED;

-- Files as they came, by their SHA-256 in hexadecimal. In pieces, so that no row is long.
CREATE TABLE imported_files (
  scope BIGINT NOT NULL,
  digest TEXT NOT NULL,
  piece BIGINT NOT NULL,
  content BYTES NOT NULL,
  PRIMARY KEY (scope, digest, piece)
);

-- What was imported about a document, which may itself arrive later: see tables/supplements.hpp.
CREATE TABLE supplements (
  scope BIGINT NOT NULL,
  generation_code TEXT NOT NULL,
  kind TEXT NOT NULL,
  sender TEXT NOT NULL,
  arrival TEXT NOT NULL,
  seal TEXT NOT NULL,
  sealed_at BIGINT,
  file TEXT NOT NULL,
  content BYTES NOT NULL,
  PRIMARY KEY (scope, generation_code, kind, sender)
);

-- Links to documents that were issued elsewhere. Each moves to `links` if its original is imported.
CREATE TABLE awaited_links (
  scope BIGINT NOT NULL,
  original_code TEXT NOT NULL,
  document_id TEXT NOT NULL,
  adjusts BIGINT NOT NULL,
  PRIMARY KEY (scope, original_code, document_id)
) CLUSTERED;
CREATE INDEX awaited_links_by_document ON awaited_links (document_id);
