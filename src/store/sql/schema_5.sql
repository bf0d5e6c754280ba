-- Closing a till. The day on which the document's last invalidation was asked for, which for most types is not the date
-- that the event bears. Null for one that was imported, or asked for before this format.
ALTER TABLE documents ADD COLUMN invalidation_asked_on TEXT;
CREATE INDEX documents_by_invalidation_day ON documents (scope, invalidation_asked_on)
  WHERE invalidation_asked_on IS NOT NULL;
