// What the API gives of issuers, their keys and their audit.

interface Health {
  status: "ok" | "warning" | "critical";
  pending: number;
  rejected: number;
  attention: number;
  blocked: boolean;
  in_contingency: boolean;
  certificate_expires_at: string | null;
}

/** An account, as an operator reads it. */
interface IssuerAccount extends Profile {
  created_at: string;
  send_mail: Record<Environment, boolean>;
  health: Partial<Record<Environment, Health>>;
}

/** The answer to a change of an account. It has a key for each environment that is new. */
interface SavedAccount {
  id: string;
  api_keys?: Partial<Record<Environment, string>>;
}

interface ListedKey extends ApiKey {
  environment: Environment;
  hint: string | null;
  created_at: string;
  expires_at: string | null;
  last_used_at: string | null;
  revoked_at: string | null;
}

interface AuditEntry {
  id: string;
  at: string;
  action: string;
  description: string;
  source: "api" | "operator" | "command" | "sudte";
  actor: { key_id: string | null; label: string | null };
  object_id: string | null;
  detail: Tree;
}

interface Finding {
  environment: Environment | null;
  subject: string;
  status: "ok" | "warning" | "fault";
  detail: string;
  remedy: string | null;
}

interface Sequence {
  environment: Environment;
  year: number;
  series: string | null;
  next: number;
}

interface Certification {
  status: "not_started" | "running" | "done" | "stopped";
  done: number;
  total: number;
  steps: { kind: "documents" | "invalidations" | "contingencies"; type: string; name: string; done: number; total: number }[];
  reason: string | null;
  run: number;
}

interface WebhookAttempt {
  id: string;
  event_id: string;
  attempt: number;
  at: string;
  delivered: boolean;
  status: number | null;
  error: string | null;
  next_attempt_at: string | null;
}
