-- Format 1. A released format never changes: a later one is a new file beside this.
-- Times are milliseconds since 1970 in UTC, and flags are 0 or 1. SERIAL_KEY, BYTES and CLUSTERED are spelled for
-- each dialect by schema.cpp.

CREATE TABLE accounts (
  id TEXT PRIMARY KEY,
  nit TEXT NOT NULL UNIQUE,
  profile TEXT NOT NULL,
  numbering BIGINT NOT NULL,
  logo BYTES,
  version BIGINT NOT NULL,
  created_at BIGINT NOT NULL
);

CREATE TABLE scopes (
  id BIGINT PRIMARY KEY,
  account_id TEXT NOT NULL,
  environment TEXT NOT NULL,
  -- Encrypted with the master key.
  credentials BYTES NOT NULL,
  -- Set by a restore. Sequences of that year and earlier issue nothing until they are confirmed.
  restored_year BIGINT,
  UNIQUE (account_id, environment)
);

CREATE TABLE api_keys (
  id TEXT PRIMARY KEY,
  scope BIGINT NOT NULL,
  hash BYTES NOT NULL UNIQUE,
  hint TEXT NOT NULL,
  label TEXT NOT NULL,
  read_only BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  revoked_at BIGINT
);

CREATE TABLE sequences (
  scope BIGINT NOT NULL,
  year BIGINT NOT NULL,
  series TEXT NOT NULL,
  last_number BIGINT NOT NULL,
  confirmed BIGINT NOT NULL,
  PRIMARY KEY (scope, year, series)
) CLUSTERED;

-- Numbers that an operator skipped, so that they are not taken for a gap.
CREATE TABLE sequence_jumps (
  scope BIGINT NOT NULL,
  year BIGINT NOT NULL,
  series TEXT NOT NULL,
  first_number BIGINT NOT NULL,
  last_number BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  PRIMARY KEY (scope, year, series, first_number)
);

CREATE TABLE documents (
  serial SERIAL_KEY,
  id TEXT NOT NULL UNIQUE,
  scope BIGINT NOT NULL,
  type TEXT NOT NULL,
  external_id TEXT,
  id_space TEXT NOT NULL,
  -- Empty while the document is live, and afterwards its own id: one index then finds every document of an
  -- external_id, and admits a single live one.
  released TEXT NOT NULL,
  generation_code TEXT NOT NULL UNIQUE,
  establishment TEXT NOT NULL,
  point_of_sale TEXT NOT NULL,
  replaces TEXT,
  contingency_id TEXT,
  -- Empty while no contingency event lists the document.
  event_id TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  version BIGINT NOT NULL,
  -- The lifecycle's state, as JSON, and the parts of it that queries need.
  state TEXT NOT NULL,
  status TEXT NOT NULL,
  revision BIGINT NOT NULL,
  needs_attention BIGINT NOT NULL,
  -- The current revision's summary, as JSON, and the parts of it that queries need.
  summary TEXT NOT NULL,
  issued_on TEXT NOT NULL,
  total_cents BIGINT NOT NULL,
  search_text TEXT NOT NULL
);
CREATE UNIQUE INDEX documents_by_external_id ON documents (scope, external_id, id_space, released)
  WHERE external_id IS NOT NULL;
CREATE INDEX documents_by_scope ON documents (scope, serial);
CREATE INDEX documents_by_type ON documents (scope, type, serial);
CREATE INDEX documents_by_day ON documents (scope, issued_on, serial);
CREATE INDEX documents_by_status ON documents (scope, status, serial) WHERE status <> 'accepted';
CREATE INDEX documents_by_attention ON documents (scope, serial) WHERE needs_attention = 1;
CREATE INDEX documents_by_contingency ON documents (contingency_id, status, event_id, establishment, serial)
  WHERE contingency_id IS NOT NULL;

-- Append-only, as are signatures, invalidations and the timeline.
CREATE TABLE revisions (
  document_id TEXT NOT NULL,
  revision BIGINT NOT NULL,
  scope BIGINT NOT NULL,
  -- Set on the revision that drew the number.
  year BIGINT,
  series TEXT,
  number BIGINT,
  summary TEXT NOT NULL,
  payload BYTES NOT NULL,
  PRIMARY KEY (document_id, revision)
);
CREATE UNIQUE INDEX revisions_by_number ON revisions (scope, year, series, number) WHERE number IS NOT NULL;

CREATE TABLE signatures (
  document_id TEXT NOT NULL,
  revision BIGINT NOT NULL,
  -- The document's, when this was stored. The latest is the one in force.
  version BIGINT NOT NULL,
  signature BYTES NOT NULL,
  PRIMARY KEY (document_id, revision, version)
) CLUSTERED;

-- Every key that a scope has signed with, so that old signatures can be verified.
CREATE TABLE public_keys (
  scope BIGINT NOT NULL,
  public_key BYTES NOT NULL,
  PRIMARY KEY (scope, public_key)
);

CREATE TABLE links (
  document_id TEXT NOT NULL,
  revision BIGINT NOT NULL,
  original_id TEXT NOT NULL,
  adjusts BIGINT NOT NULL,
  PRIMARY KEY (document_id, revision, original_id)
) CLUSTERED;
CREATE INDEX links_by_original ON links (original_id);

CREATE TABLE invalidations (
  document_id TEXT NOT NULL,
  event BIGINT NOT NULL,
  generation_code TEXT NOT NULL,
  payload BYTES NOT NULL,
  signature BYTES NOT NULL,
  PRIMARY KEY (document_id, event)
);

CREATE TABLE timeline (
  document_id TEXT NOT NULL,
  position BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  kind TEXT NOT NULL,
  detail TEXT NOT NULL,
  reply BYTES,
  PRIMARY KEY (document_id, position)
) CLUSTERED;

CREATE TABLE idempotency_keys (
  scope BIGINT NOT NULL,
  name TEXT NOT NULL,
  fingerprint BYTES NOT NULL,
  -- What the request's first commit made or changed.
  subject TEXT NOT NULL,
  -- The node that is running the request, and until when it may be.
  owner TEXT NOT NULL,
  held_until BIGINT NOT NULL,
  expires_at BIGINT NOT NULL,
  status BIGINT,
  location TEXT,
  encrypted BIGINT,
  body BYTES,
  PRIMARY KEY (scope, name)
);
CREATE INDEX idempotency_keys_by_expiry ON idempotency_keys (expires_at);

-- All background work. While a node owns a job, due_at is the end of its lease. NULL waits to be woken.
CREATE TABLE jobs (
  subject TEXT PRIMARY KEY,
  scope BIGINT NOT NULL,
  -- Its kind, a slash, and whose work it is.
  lane TEXT NOT NULL,
  due_at BIGINT,
  owner TEXT,
  attempts BIGINT NOT NULL,
  detail TEXT NOT NULL
) CLUSTERED;
CREATE INDEX jobs_by_lane ON jobs (lane, due_at) WHERE due_at IS NOT NULL;

CREATE TABLE nodes (
  id TEXT PRIMARY KEY,
  alive_until BIGINT NOT NULL
);

CREATE TABLE contingencies (
  serial SERIAL_KEY,
  id TEXT NOT NULL UNIQUE,
  scope BIGINT NOT NULL,
  cause BIGINT NOT NULL,
  reason TEXT NOT NULL,
  declared BIGINT NOT NULL,
  started_at BIGINT NOT NULL,
  ended_at BIGINT,
  attention TEXT NOT NULL
);
CREATE INDEX contingencies_by_scope ON contingencies (scope, serial);
CREATE UNIQUE INDEX contingencies_open ON contingencies (scope) WHERE ended_at IS NULL;

CREATE TABLE contingency_events (
  serial SERIAL_KEY,
  -- Its generation code.
  id TEXT NOT NULL UNIQUE,
  contingency_id TEXT NOT NULL,
  establishment TEXT NOT NULL,
  documents BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  status TEXT NOT NULL,
  witness TEXT NOT NULL,
  seal TEXT NOT NULL,
  mh TEXT NOT NULL,
  payload BYTES NOT NULL,
  signature BYTES NOT NULL
);
CREATE INDEX contingency_events_by_period ON contingency_events (contingency_id, serial);

CREATE TABLE events (
  serial SERIAL_KEY,
  id TEXT NOT NULL UNIQUE,
  scope BIGINT NOT NULL,
  type TEXT NOT NULL,
  document_id TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  body BYTES NOT NULL
);
CREATE INDEX events_by_scope ON events (scope, serial);

CREATE TABLE webhooks (
  serial SERIAL_KEY,
  id TEXT NOT NULL UNIQUE,
  scope BIGINT NOT NULL,
  url TEXT NOT NULL,
  -- Event types, separated by spaces.
  types TEXT NOT NULL,
  -- Encrypted with the master key.
  secret BYTES NOT NULL,
  previous_secret BYTES,
  rotated_at BIGINT,
  created_at BIGINT NOT NULL,
  failing_since BIGINT
);
CREATE INDEX webhooks_by_scope ON webhooks (scope, serial);

CREATE TABLE webhook_attempts (
  serial SERIAL_KEY,
  webhook_id TEXT NOT NULL,
  event_id TEXT NOT NULL,
  attempt BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  status BIGINT NOT NULL,
  error TEXT NOT NULL,
  next_attempt_at BIGINT
);
CREATE INDEX webhook_attempts_by_webhook ON webhook_attempts (webhook_id, serial);
