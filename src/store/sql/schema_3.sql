-- Format 3: the text index. See search/text_index.hpp. Tables named search_* are derived, and are never copied.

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
