// The members of the API's answers that the console reads.

type Status = "signed" | "sending" | "error" | "contingency" | "accepted" | "rejected" | "discarded" | "invalidated";

/** Free-form JSON: a sale, or MH's own. Read with parseExact(), its numbers are strings. */
type Tree = Record<string, any>;

interface List<Row> {
  data: Row[];
  has_more: boolean;
}

interface Fault {
  pointer: string;
  detail: string;
  /** Only a warning has one. */
  code?: string;
}

interface Preview {
  dte: Tree;
  figures: Figures;
  warnings: Fault[];
  /** Of a refund. Read with parseExact(), so `line` is a string too. */
  lines?: { line: string; quantity: string }[];
}

interface ProblemBody {
  detail: string;
  code?: string;
  retryable?: boolean;
  errors?: Fault[];
  document?: TaxDocument;
  generation_code?: string;
  seal?: string;
}

interface DocumentTypeInfo {
  code: string;
  short_name: string;
  role: "sale" | "adjustment" | "purchase" | "other";
  vat: "included" | "added" | "export" | "excluded" | "withheld";
  takes_replacement: boolean;
  requires_customer: boolean;
  refund_type: string | null;
  blank_sale: Tree;
}

type Party = Record<"name" | "document_type" | "document_number" | "nrc" | "email" | "phone", string | null>;

interface LineFigures {
  description: string | null;
  related_document: string | null;
  quantity: string | null;
  unit_price: string | null;
  discount: string;
  amount: string;
}

interface Figures {
  type: string;
  deferred: boolean;
  customer: Party | null;
  lines: LineFigures[];
  sum: string;
  discounts: Record<"taxed" | "exempt" | "not_subject", string>;
  taxes: { name: string; amount: string }[];
  vat_included: string;
  freight: string;
  insurance: string;
  vat_perceived: string;
  vat_withheld: string;
  income_withheld: string;
  charges: string;
  total: string;
  notes: string | null;
}

type Role = "owner" | "till" | "accountant" | "read_only";

interface ApiKey {
  id: string;
  label: string | null;
  role: Role;
  establishment: string | null;
  point_of_sale: string | null;
}

type Environment = "test" | "production";

interface Establishment {
  code: string;
  points_of_sale: string[];
  address: Record<"department" | "district" | "street", string>;
  trade_name: string | null;
  activity_code: string | null;
  activity: string | null;
  phone: string | null;
  has_logo: boolean;
}

/** What an issuer's two environments share. */
interface Profile {
  id: string;
  issuer: Record<"nit" | "name" | "activity_code" | "activity", string> & Record<"nrc" | "trade_name", string | null>;
  responsible: Tree;
  establishments: Establishment[];
  numbering: "establishment" | "issuer" | "point_of_sale_and_type";
  strict: boolean;
  has_logo: boolean;
  suspended_at: string | null;
}

interface Account extends Profile {
  key: ApiKey & { routes: string[] };
  in_contingency: boolean;
  environment: Environment;
  read_only: boolean;
  send_mail: boolean;
  certificate_expires_at: string | null;
  can_mail: boolean;
  pending_documents: number;
  oldest_pending_at: string | null;
  now: string;
}

interface MhMessage {
  code: string | null;
  message: string;
  observations: string[];
}

interface TaxDocument {
  id: string;
  type: string;
  status: Status;
  origin: "issued" | "imported";
  external_id: string | null;
  generation_code: string;
  control_number: string | null;
  seal: string | null;
  revision: number;
  issued_at: string;
  total: string;
  establishment: string;
  point_of_sale: string;
  customer_name: string | null;
  metadata: Record<string, string> | null;
  replaces: string | null;
  replaced_by: string | null;
  adjustments: string[];
  warnings: Fault[];
  contingency_id: string | null;
  mh: MhMessage | null;
  invalidation: {
    status: "pending" | "accepted" | "rejected";
    reason: "rescinded" | "error" | "other";
    replacement_id: string | null;
    automatic: boolean;
    mh: MhMessage | null;
  } | null;
  next_attempt_at: string | null;
  correctable_until: string | null;
  verification_url: string;
  download_url: string | null;
  attention: string | null;
  attention_code: string | null;
}

interface Received {
  id: string;
  type: string;
  generation_code: string;
  control_number: string | null;
  seal: string | null;
  issued_on: string;
  supplier: { name: string; nit: string; nrc: string | null };
  taxed: string;
  vat: string;
  total: string;
  period: string;
  last_period: string;
  deductible: boolean;
  classes: number[];
  has_own_classes: boolean;
  invalidated_on: string | null;
  warnings: Fault[];
  files: ("document" | "reply" | "invalidation")[];
  verification_url: string;
}

interface ImportRow {
  file: string | null;
  result: "received" | "imported" | "duplicate" | "refused";
  id: string | null;
  detail: string | null;
  kind: "document" | "invalidation" | "reply" | "unreadable";
  waiting: boolean;
}

interface DefaultClasses {
  supplier: string | null;
  supplier_name: string | null;
  classes: number[];
}

interface TimelineEntry {
  id: string;
  at: string;
  kind: string;
  revision?: number;
  total?: string;
  outcome?: string;
  mh?: MhMessage;
  body?: string;
  to?: string;
  event_type?: string;
  delivered?: boolean;
  error?: string | null;
  call?: string;
  kept_id?: string | null;
  generation_code?: string;
  seal?: string;
}

interface ContingencyEvent {
  generation_code: string;
  establishment: string;
  status: "sending" | "accepted" | "doubtful" | "lost" | "rejected";
  revision: number;
  documents: number;
  sent_at: string;
  mh: MhMessage | null;
}

interface Contingency {
  id: string;
  status: "open" | "transmitting" | "closed";
  cause: number;
  reason: string | null;
  declared: boolean;
  establishment: string | null;
  started_at: string;
  ended_at: string | null;
  report_due_at: string;
  event_due_at: string | null;
  documents_due_at: string | null;
  documents: number;
  pending_documents: number;
  events: ContingencyEvent[];
  attention: string | null;
}

interface Webhook {
  id: string;
  url: string;
  events: string[] | null;
  failing_since: string | null;
  disabled_at: string | null;
}

interface Totals {
  documents: number;
  total: string;
}

interface DayTotals extends Totals {
  date: string;
}

interface CatalogRow {
  code: string;
  name: string;
  department?: string;
}
