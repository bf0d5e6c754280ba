// Generated from data/openapi by ./dev clients. Do not edit.
import type { Page, PostOptions, VerdictOptions } from "./index.js";

export interface Resources {
  account: {
    /** Change the issuer's data, establishments or credentials. */
    update(body: AccountSettings, options?: PostOptions): Promise<AccountWithKeys>;
    /** The issuer and the environment that the API key names. */
    get(): Promise<Account>;
    /** The logo. */
    logo(query?: { establishment?: string }): Promise<Uint8Array>;
    /** Try the certificate and the log-in to MH. */
    doctor(options?: PostOptions): Promise<FindingList>;
    /** The next control numbers. */
    sequences(): Promise<SequenceList>;
    /** Raise a sequence. */
    setSequence(body: SequenceRequest, options?: PostOptions): Promise<Sequence>;
    /** How far the certification has come. */
    certification(): Promise<Certification>;
    /** Send the tests that MH asks of a new issuer. */
    certify(body: CertificationRequest, options?: PostOptions): Promise<Certification>;
    /** Stop the certification. */
    stopCertification(options?: PostOptions): Promise<Certification>;
    /** All that an issuer needs to leave. */
    export(query?: { month?: string }): Promise<Uint8Array>;
  };
  accounts: {
    /** Add an issuer. */
    create(body: AccountSettings, options?: PostOptions): Promise<AccountWithKeys>;
    /** The issuers and their health. */
    list(query?: { q?: string; health?: "ok" | "trouble" | "pending" | "rejected" | "attention" | "in_contingency" |
      "certificate"; suspended?: boolean; order?: "created" | "health"; limit?: number;
      starting_after?: string }): Promise<IssuerAccountList>;
    /** The issuers and their health, row by row through every page. */
    iterate(query?: { q?: string; health?: "ok" | "trouble" | "pending" | "rejected" | "attention" | "in_contingency" |
      "certificate"; suspended?: boolean; order?: "created" | "health"; limit?: number;
      starting_after?: string }): AsyncGenerator<IssuerAccount>;
    /** One issuer and its health. */
    get(id: string): Promise<IssuerAccount>;
    /** Change the issuer's data, establishments or credentials. */
    update(id: string, body: AccountSettings, options?: PostOptions): Promise<AccountWithKeys>;
    /** Stop an issuer's new documents. */
    suspend(id: string, options?: PostOptions): Promise<IssuerAccount>;
    /** Let a suspended issuer issue again. */
    resume(id: string, options?: PostOptions): Promise<IssuerAccount>;
    /** Try the certificate and the log-in to MH. */
    doctor(id: string, options?: PostOptions): Promise<FindingList>;
    /** The next control numbers. */
    sequences(id: string, query?: { environment?: Environment }): Promise<SequenceList>;
    /** Raise a sequence. */
    setSequence(id: string, body: SequenceRequest, options?: PostOptions): Promise<Sequence>;
    /** How far the certification has come. */
    certification(id: string): Promise<Certification>;
    /** Send the tests that MH asks of a new issuer. */
    certify(id: string, body: CertificationRequest, options?: PostOptions): Promise<Certification>;
    /** Stop the certification. */
    stopCertification(id: string, options?: PostOptions): Promise<Certification>;
    /** All that an issuer needs to leave. */
    export(id: string, query?: { environment?: Environment; month?: string }): Promise<Uint8Array>;
    /** Who wrote what. */
    listAudit(id: string, query?: { environment?: Environment; actor?: string; object_id?: string; action?: string;
      from?: string; to?: string; limit?: number; starting_after?: string }): Promise<AuditList>;
    /** Who wrote what, row by row through every page. */
    iterateAudit(id: string, query?: { environment?: Environment; actor?: string; object_id?: string; action?: string;
      from?: string; to?: string; limit?: number; starting_after?: string }): AsyncGenerator<AuditEntry>;
    /** What operators and commands did, in any account. */
    listOperatorAudit(query?: { actor?: string; object_id?: string; action?: string; from?: string; to?: string;
      limit?: number; starting_after?: string }): Promise<AuditList>;
    /** What operators and commands did, in any account, row by row through every page. */
    iterateOperatorAudit(query?: { actor?: string; object_id?: string; action?: string; from?: string; to?: string;
      limit?: number; starting_after?: string }): AsyncGenerator<AuditEntry>;
    /** Make an API key. */
    createKey(id: string, body: KeyRequest, options?: PostOptions): Promise<ApiKeyWithSecret>;
    /** The API keys. */
    listKeys(id: string, query?: { environment?: Environment; limit?: number;
      starting_after?: string }): Promise<ApiKeyList>;
    /** The API keys, row by row through every page. */
    iterateKeys(id: string, query?: { environment?: Environment; limit?: number;
      starting_after?: string }): AsyncGenerator<ApiKey>;
    /** Revoke an API key. */
    deleteKey(id: string, keyId: string): Promise<void>;
  };
  audit: {
    /** Who wrote what. */
    list(query?: { actor?: string; object_id?: string; action?: string; from?: string; to?: string; limit?: number;
      starting_after?: string }): Promise<AuditList>;
    /** Who wrote what, row by row through every page. */
    iterate(query?: { actor?: string; object_id?: string; action?: string; from?: string; to?: string; limit?: number;
      starting_after?: string }): AsyncGenerator<AuditEntry>;
  };
  batches: {
    /** Issue the sales of a sheet. */
    create(file: Uint8Array | ArrayBuffer | Blob | string, options?: PostOptions): Promise<Batch>;
    /** The sheets that were sent, last first. */
    list(query?: { limit?: number; starting_after?: string }): Promise<Page<Batch>>;
    /** The sheets that were sent, last first, row by row through every page. */
    iterate(query?: { limit?: number; starting_after?: string }): AsyncGenerator<Batch>;
    /** Check and total a sheet. */
    preview(file: Uint8Array | ArrayBuffer | Blob | string, options?: PostOptions): Promise<BatchPreview>;
    /** An empty sheet of sales. */
    getTemplate(query?: { format?: "xlsx" | "csv" }): Promise<Uint8Array>;
    /** A sheet's progress, and its sales. */
    get(id: string, query?: { sales?: boolean }): Promise<Batch>;
  };
  catalogs: {
    /** The names of MH's catalogs. */
    list(): Promise<Page<{ name: string }>>;
    /** A catalog's rows. */
    search(name: string, query?: { q?: string; department?: string; limit?: number }): Promise<Page<CatalogRow>>;
    /** The types that can be issued. */
    documentTypes(): Promise<Page<TypeDescription>>;
  };
  contingencies: {
    /** Declare a contingency by hand. */
    declare(body: { cause: Code; reason?: string; establishment?: string },
      options?: PostOptions): Promise<Contingency>;
    /** Periods, events and deadlines. */
    list(query?: { limit?: number; starting_after?: string }): Promise<Page<Contingency>>;
    /** Periods, events and deadlines, row by row through every page. */
    iterate(query?: { limit?: number; starting_after?: string }): AsyncGenerator<Contingency>;
    /** One period. */
    get(id: string): Promise<Contingency>;
    /** End a period, and send its backlog. */
    end(id: string, options?: PostOptions): Promise<Contingency>;
    /** A signed contingency event. */
    eventJson(id: string, code: GenerationCode): Promise<Uint8Array>;
  };
  customers: {
    /** Save a customer. */
    create(body: CustomerMembers, options?: PostOptions): Promise<SavedCustomer>;
    /** The saved customers, by name. */
    list(query?: { q?: string; document_number?: string; archived?: boolean; limit?: number;
      starting_after?: string }): Promise<Page<SavedCustomer>>;
    /** The saved customers, by name, row by row through every page. */
    iterate(query?: { q?: string; document_number?: string; archived?: boolean; limit?: number;
      starting_after?: string }): AsyncGenerator<SavedCustomer>;
    /** An empty sheet of customers. */
    getTemplate(query?: { format?: "xlsx" | "csv" }): Promise<Uint8Array>;
    /** Save or change the customers of a sheet. */
    load(file: Uint8Array | ArrayBuffer | Blob | string, options?: PostOptions): Promise<LoadReport>;
    /** What loading a sheet of customers would do. */
    previewLoad(file: Uint8Array | ArrayBuffer | Blob | string, options?: PostOptions): Promise<LoadReport>;
    /** One customer. */
    get(id: string): Promise<SavedCustomer>;
    /** Change a customer. */
    update(id: string, body: CustomerMembers, options?: PostOptions): Promise<SavedCustomer>;
    /** Archive a customer. */
    archive(id: string): Promise<void>;
  };
  documents: {
    /** Issue a sale. */
    issue(body: SaleRequest, options?: VerdictOptions): Promise<Document>;
    /** Search documents. */
    list(query?: { external_id?: string; status?: string; type?: DocumentType; from?: string; to?: string;
      needs_attention?: boolean; invalidation?: "pending" | "accepted" | "rejected"; establishment?: string;
      point_of_sale?: string; generation_code?: string; control_number?: string; customer?: string; q?: string;
      limit?: number; starting_after?: string }): Promise<Page<Document>>;
    /** Search documents, row by row through every page. */
    iterate(query?: { external_id?: string; status?: string; type?: DocumentType; from?: string; to?: string;
      needs_attention?: boolean; invalidation?: "pending" | "accepted" | "rejected"; establishment?: string;
      point_of_sale?: string; generation_code?: string; control_number?: string; customer?: string; q?: string;
      limit?: number; starting_after?: string }): AsyncGenerator<Document>;
    /** Total a sale, using no number. */
    preview(body: SaleRequest, options?: VerdictOptions): Promise<Preview>;
    /** The document now. */
    get(id: string): Promise<Document>;
    /** Every revision, call to MH, reply and delivery. */
    listTimeline(id: string, query?: { limit?: number; starting_after?: string }): Promise<Page<TimelineEntry>>;
    /** Every revision, call to MH, reply and delivery, row by row through every page. */
    iterateTimeline(id: string, query?: { limit?: number; starting_after?: string }): AsyncGenerator<TimelineEntry>;
    /** Retry a pending document, or correct a rejected one. */
    retry(id: string, body?: SaleRequest, options?: VerdictOptions): Promise<Document>;
    /** Invalidate a sealed document. */
    invalidate(id: string, body: InvalidationRequest, options?: VerdictOptions): Promise<Document>;
    /** Give up a rejected document, or a pending one that was not issued in contingency. */
    discard(id: string, options?: PostOptions): Promise<Document>;
    /** Clear the `attention` of a document that has its verdict. */
    acknowledge(id: string, options?: PostOptions): Promise<Document>;
    /** Mail the document's files. */
    email(id: string, body?: { to?: string }, options?: PostOptions): Promise<Document>;
    /** The customer's file. */
    json(id: string): Promise<Uint8Array>;
    /** The legible version, or a slip for a document with no seal yet. */
    pdf(id: string, query?: { format?: "letter" | "ticket" | "receipt"; width?: 80 | 58 }): Promise<Uint8Array>;
    /** The ticket or the slip, for a thermal printer. */
    escpos(id: string, query?: { format?: "ticket" | "receipt"; width?: 80 | 58;
      columns?: number }): Promise<Uint8Array>;
    /** The present revision, unsigned, in any status. */
    dte(id: string): Promise<Dte>;
    /** The invalidation event. */
    invalidationJson(id: string): Promise<Uint8Array>;
    /** The invalidation's legible version. */
    invalidationPdf(id: string, query?: { format?: "letter" | "ticket"; width?: 80 | 58 }): Promise<Uint8Array>;
    /** End the customer's link, and make another. */
    renewLink(id: string, options?: PostOptions): Promise<Document>;
    /** The file that brought an imported document. */
    file(id: string): Promise<Uint8Array>;
    /** Give back some lines of a document, or all that is left. */
    refund(id: string, body?: RefundRequest, options?: VerdictOptions): Promise<Document>;
    /** Total a refund, using no number. */
    previewRefund(id: string, body?: RefundRequest, options?: VerdictOptions): Promise<RefundPreview>;
    /** Replace a sealed document, and then invalidate it. */
    reissue(id: string, body?: ReissueRequest, options?: VerdictOptions): Promise<Document>;
    /** Total a reissue, using no number. */
    previewReissue(id: string, body?: ReissueRequest, options?: VerdictOptions): Promise<Preview>;
    /** The customer, lines and totals of the present revision. */
    figures(id: string): Promise<Figures>;
    /** The present revision as a request, to correct it or to issue one like it. */
    sale(id: string): Promise<{ exact: { [name: string]: any }; customer_fields: Array<{ pointer: string;
      label: string }>; given: { [name: string]: any } | null; plain: { [name: string]: any } | null }>;
  };
  events: {
    /** The events, for callers who poll. */
    list(query?: { type?: EventType; since?: string; limit?: number; starting_after?: string }): Promise<Page<Event>>;
    /** The events, for callers who poll, row by row through every page. */
    iterate(query?: { type?: EventType; since?: string; limit?: number;
      starting_after?: string }): AsyncGenerator<Event>;
    /** One event. */
    get(id: string): Promise<Event>;
  };
  imports: {
    /** Take in a DTE file, or a zip of them. */
    create(file: Uint8Array | ArrayBuffer | Blob | string, options?: PostOptions): Promise<{ data: Array<ImportRow> }>;
  };
  keys: {
    /** Make an API key. */
    create(body: KeyRequest, options?: PostOptions): Promise<ApiKeyWithSecret>;
    /** The API keys. */
    list(query?: { limit?: number; starting_after?: string }): Promise<ApiKeyList>;
    /** The API keys, row by row through every page. */
    iterate(query?: { limit?: number; starting_after?: string }): AsyncGenerator<ApiKey>;
    /** Revoke an API key. */
    delete(id: string): Promise<void>;
  };
  months: {
    /** A month's status and inputs. */
    get(month: string): Promise<Month>;
    /** Give the figures that sudte cannot know. */
    update(month: string, body: { boxes?: { [name: string]: string | number | null };
      additions?: { [name: string]: string | number | null }; classes?: { [name: string]: Array<number> | null } },
      options?: PostOptions): Promise<Month>;
    /** Close a month. */
    close(month: string, options?: PostOptions): Promise<Month>;
    /** Reopen a month. */
    reopen(month: string, options?: PostOptions): Promise<Month>;
  };
  products: {
    /** Save a product. */
    create(body: ProductMembers, options?: PostOptions): Promise<SavedProduct>;
    /** The saved products, by name. */
    list(query?: { q?: string; code?: string; archived?: boolean; limit?: number;
      starting_after?: string }): Promise<Page<SavedProduct>>;
    /** The saved products, by name, row by row through every page. */
    iterate(query?: { q?: string; code?: string; archived?: boolean; limit?: number;
      starting_after?: string }): AsyncGenerator<SavedProduct>;
    /** An empty sheet of products. */
    getTemplate(query?: { format?: "xlsx" | "csv" }): Promise<Uint8Array>;
    /** Save or change the products of a sheet. */
    load(file: Uint8Array | ArrayBuffer | Blob | string, options?: PostOptions): Promise<LoadReport>;
    /** What loading a sheet of products would do. */
    previewLoad(file: Uint8Array | ArrayBuffer | Blob | string, options?: PostOptions): Promise<LoadReport>;
    /** One product. */
    get(id: string): Promise<SavedProduct>;
    /** Change a product. */
    update(id: string, body: ProductMembers, options?: PostOptions): Promise<SavedProduct>;
    /** Archive a product. */
    archive(id: string): Promise<void>;
  };
  purchaseClasses: {
    /** The default classes: the account's, then each supplier's. */
    list(): Promise<DefaultClassesList>;
    /** Set or remove the default classes of the account or of a supplier. */
    set(body: { supplier?: string | null; classes: PurchaseClasses | null },
      options?: PostOptions): Promise<DefaultClassesList>;
  };
  received: {
    /** The documents that others issued to the account, last imported first. */
    list(query?: { period?: Period; from?: string; to?: string; type?: DocumentType; supplier?: string;
      generation_code?: string; q?: string; deductible?: boolean; sealed?: boolean; invalidated?: boolean;
      has_warnings?: boolean; limit?: number; starting_after?: string }): Promise<ReceivedList>;
    /** The documents that others issued to the account, last imported first, row by row through every page. */
    iterate(query?: { period?: Period; from?: string; to?: string; type?: DocumentType; supplier?: string;
      generation_code?: string; q?: string; deductible?: boolean; sealed?: boolean; invalidated?: boolean;
      has_warnings?: boolean; limit?: number; starting_after?: string }): AsyncGenerator<Received>;
    /** Change how several are declared: all of them, or none. */
    updateMany(body: ReceivedChange & { ids: Array<string> }, options?: PostOptions): Promise<ReceivedList>;
    /** One received document, by its id or its generation code. */
    get(id: string): Promise<Received>;
    /** Change how it is declared. */
    update(id: string, body: ReceivedChange, options?: PostOptions): Promise<Received>;
    /** The file that brought it, its seal or its invalidation. */
    file(id: string, query?: { part?: ReceivedFile }): Promise<Uint8Array>;
    /** A legible version. */
    pdf(id: string): Promise<Uint8Array>;
  };
  reports: {
    /** A till's day, by means of payment. */
    day(query?: { date?: string; establishment?: string; point_of_sale?: string }): Promise<TillDay>;
    /** The slip for closing a till. */
    dayPdf(query?: { date?: string; establishment?: string; point_of_sale?: string;
      width?: 80 | 58 }): Promise<Uint8Array>;
    /** That slip, for a thermal printer. */
    dayEscpos(query?: { date?: string; establishment?: string; point_of_sale?: string; width?: 80 | 58;
      columns?: number }): Promise<Uint8Array>;
    /** An annex of the F-07. */
    annex(annex: "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "11" | "12" | "taxpayers" | "consumers" |
      "purchases" | "invalidated", query: { month: string; income_kind?: number;
      operation_kind?: number }): Promise<Uint8Array>;
    /** The sales book. */
    salesBook(query: { month: string }): Promise<Uint8Array>;
    /** The month's JSON files. */
    archive(query: { month: string }): Promise<Uint8Array>;
    /** The month's counts and totals. */
    summary(query: { month: string }): Promise<MonthSummary>;
    /** One of the three IVA books. */
    book(book: "taxpayers" | "consumers" | "purchases", query: { month: string; format?: "pdf" | "xlsx" |
      "csv" }): Promise<Uint8Array>;
    /** The tax to pay, its boxes and its warnings. */
    vat(query: { month: string }): Promise<VatReport>;
    /** Every annex and book, the boxes and the warnings. */
    package(query: { month: string; income_kind?: number; operation_kind?: number }): Promise<Uint8Array>;
    /** What was invoiced on each day. */
    activity(query: { month: string }): Promise<MonthActivity>;
  };
  service: {
    /** Whether the process takes requests. */
    health(): Promise<Health>;
    /** Whether the store takes writes. */
    readiness(): Promise<Health>;
    /** This description. */
    description(): Promise<{ [name: string]: any }>;
  };
  webhooks: {
    /** Subscribe an endpoint. */
    create(body: { url: string; events?: Array<EventType> }, options?: PostOptions): Promise<WebhookWithSecret>;
    /** The endpoints. */
    list(query?: { limit?: number; starting_after?: string }): Promise<Page<Webhook>>;
    /** The endpoints, row by row through every page. */
    iterate(query?: { limit?: number; starting_after?: string }): AsyncGenerator<Webhook>;
    /** One endpoint. */
    get(id: string): Promise<Webhook>;
    /** Remove an endpoint. */
    delete(id: string): Promise<void>;
    /** The deliveries tried in the last 30 days. */
    listAttempts(id: string, query?: { limit?: number; starting_after?: string }): Promise<Page<WebhookAttempt>>;
    /** The deliveries tried in the last 30 days, row by row through every page. */
    iterateAttempts(id: string, query?: { limit?: number; starting_after?: string }): AsyncGenerator<WebhookAttempt>;
    /** Make a new secret; the old one signs too for 24 hours. */
    rotate(id: string, options?: PostOptions): Promise<WebhookWithSecret>;
    /** Turn on an endpoint that answered 410. */
    enable(id: string, options?: PostOptions): Promise<Webhook>;
    /** Deliver an event again. */
    resend(id: string, body: { event_id: string }, options?: PostOptions): Promise<Webhook>;
  };
}

export type Account = { id: string; environment: Environment; read_only: boolean; can_mail: boolean; send_mail: boolean;
  pending_documents: number; oldest_pending_at: string | null; in_contingency: boolean; suspended_at: string | null;
  certificate_expires_at: string | null; now: string; issuer: Issuer; responsible: Responsible;
  establishments: Array<Establishment>; numbering: Numbering; strict: boolean; has_logo: boolean; key: ApiKey &
  { routes: Array<string> } };
export type AccountHealth = { status: "ok" | "warning" | "critical"; pending: number; rejected: number;
  attention: number; blocked: boolean; in_contingency: boolean; certificate_expires_at: string | null };
export type AccountSettings = { issuer?: { nit?: string; nrc?: string | null; name?: string; trade_name?: string | null;
  activity_code?: string | null; activity?: string | null; phone?: string | null; email?: string;
  income_kind?: number }; responsible?: Responsible; establishments?: Array<{ code: string;
  points_of_sale: Array<string>; address: Address; trade_name?: string | null; activity_code?: string | null;
  activity?: string | null; phone?: string | null; logo_base64?: string; remove_logo?: boolean }>;
  numbering?: Numbering; strict?: boolean; logo_base64?: string; remove_logo?: boolean;
  environments?: { test?: Credentials; production?: Credentials } };
export type AccountWithKeys = IssuerAccount & { api_keys: { test?: string; production?: string } };
export type Address = { department?: Code; municipality?: Code; district?: Code; street: string };
export type Addressed = { customer?: Customer; customer_id?: string };
export type Amount = string | number;
export type ApiKey = { id: string; environment: Environment; hint: string; label: string | null; role: Role;
  establishment: string | null; point_of_sale: string | null; created_at: string; expires_at: string | null;
  last_used_at: string | null; revoked_at: string | null };
export type ApiKeyList = Page<ApiKey>;
export type ApiKeyWithSecret = ApiKey & { api_key: string };
export type AssociatedDocument = { code: Code; identification?: string; description?: string; doctor?: { name: string;
  service: Code; nit?: string; document_number?: string }; transport_mode?: Code; plate?: string;
  driver_number?: string; driver_name?: string };
export type AssociatedDocuments = Array<AssociatedDocument>;
export type AttentionCode = "password" | "certificate" | "authorization" | "overdue" | "unconfirmed_duplicate" |
  "ambiguous_seal" | "earlier_revision_sealed" | "sealed_after_release" | "replaced" | "original_rejected" |
  "original_lost" | "invalidation_in_doubt" | "long_outage" | "event_rejected" | "event_deadline" |
  "transmission_deadline" | "invalidation_rejected" | "duplicate_stands" | "sealed_earlier" |
  "sale_sealed_before_restore" | "mail_failed";
export type AuditEntry = { id: string; at: string; action: string; description: string; source: "api" | "operator" |
  "command" | "sudte"; actor: { key_id: string | null; label: string | null }; object_id: string | null;
  detail: { [name: string]: any } };
export type AuditList = Page<AuditEntry>;
export type Batch = { id: string; status: "running" | "done"; created_at: string; finished_at: string | null;
  total: Money; counts: { pending: number; issued: number; existing: number; failed: number };
  sales?: Array<BatchSale> };
export type BatchPreview = { total: Money; types: Array<{ type: DocumentType; documents: number; total: Money }>;
  warnings: Array<Warning>; sales: Array<BatchSale> };
export type BatchSale = { row: number; external_id: string; type: DocumentType; customer_name: string | null;
  total: Money; result: "pending" | "issued" | "existing" | "failed"; document_id: string | null;
  document_status: DocumentStatus | null; detail: string | null };
export type Boxes = { [name: string]: Money };
export type CatalogRow = { code: string; name: string; [name: string]: string | null };
export type Certification = { status: "not_started" | "running" | "done" | "stopped"; done: number; total: number;
  steps: Array<{ kind: "documents" | "invalidations" | "contingencies"; type: DocumentType; name: string; done: number;
  total: number }>; run: number; reason: string | null };
export type CertificationRequest = { types?: Array<DocumentType> | "all"; count?: number; customer?: Customer;
  supplier?: Customer; run?: number };
export type Charges = Array<{ description: string; amount: Amount; related_document?: string }>;
export type Code = string | number;
export type Contingency = { id: string; status: "open" | "transmitting" | "closed"; cause: number;
  reason: string | null; declared: boolean; establishment: string | null; started_at: string; ended_at: string | null;
  report_due_at: string; event_due_at: string | null; documents_due_at: string | null; documents: number;
  pending_documents: number; events: Array<ContingencyEvent>; attention: string | null;
  attention_code: AttentionCode | null };
export type ContingencyEvent = { generation_code: GenerationCode; establishment: string; status: "sending" |
  "accepted" | "doubtful" | "lost" | "rejected"; revision?: number; documents: number; sent_at: string;
  documents_due_at: string | null; seal: string | null; mh: MinistryMessage | null };
export type Credentials = { certificate_xml?: string; certificate_password?: string; api_password?: string;
  send_mail?: boolean };
export type CreditNote = PricedSale & { type: "05"; related: RelatedDocuments; charges?: Charges;
  vat_withholding?: boolean; vat_perception?: boolean; third_party_sale?: ThirdPartySale; merged_nit?: string };
export type Customer = { name?: string; trade_name?: string; document_type?: Code; document_number?: string;
  nrc?: string; activity_code?: Code; activity?: string; address?: Address; phone?: string; email?: string;
  country?: Code; person_type?: Code; tax_domicile?: Code; establishment_type?: Code };
export type CustomerMembers = { name?: string; trade_name?: string | null; document_type?: string | null;
  document_number?: string | null; nrc?: string | null; activity_code?: string | null; activity?: string | null;
  address?: { department?: string | null; district?: string | null; street?: string } | null; phone?: string | null;
  email?: string | null; country?: string | null; person_type?: string | null; tax_domicile?: string | null;
  establishment_type?: string | null; archived_at?: string | null };
export type CustomerOrRelatedRequired = { customer: Customer } | { customer_id: string } | { related: RelatedDocuments };
export type CustomerRequired = { customer: Customer } | { customer_id: string };
export type DayCount = { documents: number; total: Money };
export type DayTotals = { date: string; documents: number; total: Money };
export type DayTypeCount = { type: string; documents: number; total: Money };
export type DebitNote = PricedSale & { type: "06"; related: RelatedDocuments; charges?: Charges;
  vat_withholding?: boolean; vat_perception?: boolean; third_party_sale?: ThirdPartySale; merged_nit?: string };
export type DefaultClasses = { supplier: string | null; supplier_name: string | null; classes: PurchaseClasses };
export type DefaultClassesList = Page<DefaultClasses>;
export type DeliveryNote = PricedSale & CustomerOrRelatedRequired & { type: "04"; goods_title: Code;
  related?: RelatedDocuments; third_party_sale?: ThirdPartySale };
export type Document = { id: string; type: DocumentType; environment: Environment; status: DocumentStatus;
  origin?: "issued" | "imported"; external_id: string | null; generation_code: GenerationCode;
  control_number: string | null; seal: string | null; revision: number; version: number; issued_at: string;
  total: Money; establishment: string; point_of_sale: string; customer_name: string | null; metadata: Metadata | null;
  replaces: string | null; replaced_by: string | null; adjustments?: Array<string>; warnings?: Array<Warning>;
  contingency_id: string | null; created_at: string; sealed_at: string | null; mh: MinistryMessage | null;
  invalidation: Invalidation | null; next_attempt_at: string | null; correctable_until: string | null;
  verification_url: string; download_url: string | null; attention: string | null;
  attention_code: AttentionCode | null };
export type DocumentStatus = "signed" | "sending" | "error" | "contingency" | "accepted" | "rejected" | "discarded" |
  "invalidated";
export type DocumentType = "01" | "03" | "04" | "05" | "06" | "07" | "08" | "09" | "11" | "14" | "15" | "17" | "18";
export type Donation = WrittenSale & Addressed & CustomerRequired & { type: "15"; items: Array<{ description: string;
  quantity?: Amount; unit_price: Amount; unit?: Code; code?: string; kind?: "goods" | "cash" | "service";
  depreciation?: Amount }>; associated_documents: Array<{ code: Code; identification: string; description: string }>;
  payment?: Payment };
export type Dte = { [name: string]: any };
export type Envelope = { external_id?: string; replaces?: string; establishment?: string; point_of_sale?: string;
  issued_at?: string; expected_total?: Amount; metadata?: Metadata };
export type Environment = "test" | "production";
export type Establishment = { code: string; points_of_sale: Array<string>; address: Address; trade_name: string | null;
  activity_code: string | null; activity: string | null; phone: string | null; has_logo: boolean };
export type Event = { id: string; type: EventType; timestamp: string; account_id: string; data: Document };
export type EventType = "document.accepted" | "document.rejected" | "document.contingency" | "document.invalidated" |
  "document.invalidation_rejected" | "document.attention" | "document.sealed_late" | "document.discarded";
export type ExcludedSubjectInvoice = PricedSale & CustomerRequired & { type: "14";
  income_withholding?: boolean | string | number };
export type Export = { freight?: Amount; insurance?: Amount; free_of_charge?: Amount; incoterm?: Code;
  customs_facility?: Code; regime?: Code };
export type ExportInvoice = PricedSale & CustomerOrRelatedRequired & { type: "11"; export?: Export; charges?: Charges;
  related?: RelatedDocuments; third_party_sale?: ThirdPartySale; third_party_purchase?: ThirdPartyPurchase;
  associated_documents?: AssociatedDocuments };
export type Figures = { type: DocumentType; version: number; deferred: boolean; customer: { name?: string | null;
  document_type?: string | null; document_number?: string | null; nrc?: string | null; email?: string | null;
  phone?: string | null } | null; lines: Array<{ description: string | null; related_document: string | null;
  quantity: string | null; unit_price: string | null; discount: StatedAmount; amount: StatedAmount }>;
  sum: StatedAmount; discounts: { taxed?: StatedAmount; exempt?: StatedAmount; not_subject?: StatedAmount };
  taxes: Array<{ code: string; name: string; amount: StatedAmount }>; vat_included: StatedAmount; freight: StatedAmount;
  insurance: StatedAmount; vat_perceived: StatedAmount; vat_withheld: StatedAmount; income_withheld: StatedAmount;
  charges: StatedAmount; total: StatedAmount; notes: string | null };
export type Finding = { environment: string | null; subject: "certificate" | "login" | "nrc" | "suspension" |
  "numbering" | "contingency" | "store" | "backup" | "clock"; status: "ok" | "warning" | "fault"; detail: string;
  remedy: string | null };
export type FindingList = Page<Finding>;
export type GenerationCode = string;
export type Health = { status: "ok" };
export type ImportRow = { file: string | null; result: "received" | "imported" | "duplicate" | "refused";
  id: string | null; detail: string | null; kind: "document" | "invalidation" | "reply" | "unreadable";
  waiting: boolean };
export type Invalidation = { status: "pending" | "accepted" | "rejected"; reason: InvalidationReason;
  replacement_id: string | null; automatic?: boolean; generation_code: GenerationCode; seal: string | null;
  mh: MinistryMessage | null };
export type InvalidationReason = "rescinded" | "error" | "other";
export type InvalidationRequest = { reason: InvalidationReason; description?: string; replacement_id?: string;
  merged_nit?: string; requested_by?: { name: string; document_type?: Code; document_number: string } };
export type Invoice = PricedSale & { type: "01"; charges?: Charges; vat_withholding?: boolean;
  related?: RelatedDocuments; third_party_sale?: ThirdPartySale; associated_documents?: AssociatedDocuments };
export type Issuer = { nit: string; nrc: string | null; name: string; trade_name: string | null; activity_code: string;
  activity: string; phone: string; email: string; income_kind: number };
export type IssuerAccount = { id: string; created_at: string; suspended_at: string | null; issuer: Issuer;
  responsible: Responsible; establishments: Array<Establishment>; numbering: Numbering; strict: boolean;
  has_logo: boolean; send_mail: { test?: boolean; production?: boolean }; health: { test?: AccountHealth;
  production?: AccountHealth } };
export type IssuerAccountList = Page<IssuerAccount>;
export type Item = { product_id?: string; description?: string; quantity?: Amount; unit_price?: Amount; amount?: Amount;
  discount?: Amount; price_includes_vat?: boolean; discount_percent?: Percent; tax_status?: TaxStatus; kind?: "goods" |
  "service" | "both"; unit?: Code; code?: string; suggested_price?: Amount; taxes?: Array<Code | { code: Code;
  amount?: Amount }>; related_document?: string; withholding_code?: Code } & { description: string;
  unit_price: Amount } | { product_id: string };
export type KeyRequest = { role?: Role; label?: string; environment?: Environment; establishment?: string;
  point_of_sale?: string; expires_at?: string };
export type LoadReport = { created: number; updated: number; unchanged: number; warnings: Array<Warning> };
export type Metadata = { [name: string]: string };
export type MinistryMessage = { code: string | null; message: string; observations: Array<string> };
export type Money = string;
export type Month = { month: string; status: MonthStatus; closed_at: string | null; boxes: Boxes; additions: Boxes;
  classes: { [name: string]: Array<number> }; filed: MonthTax | null };
export type MonthActivity = { month: string; unsealed_documents: number; days: Array<DayTotals> };
export type MonthStatus = "open" | "closing" | "closed";
export type MonthSummary = { month: string; unsealed_documents: number; statuses: Array<{ status: DocumentStatus;
  documents: number; total: Money }>; types: Array<{ type: DocumentType; documents: number; total: Money }>;
  days: Array<DayTotals>; sales: Money; received_documents: number; received_left_out: number };
export type MonthTax = { debit: Money; credit: Money; payable: Money; boxes: Boxes };
export type MonthWarning = { code: string; title: string; detail: string; count: number; amount: Money;
  documents: Array<{ id: string; received: boolean; type: DocumentType; generation_code: string;
  control_number: string | null; date: string; name: string | null; amount: Money }> };
export type Numbering = "establishment" | "issuer" | "point_of_sale_and_type";
export type PassThrough = Envelope & { type: DocumentType; dte: Dte; export?: { customs_facility?: Code;
  regime?: Code } };
export type Payment = { condition?: "cash" | "credit" | "other"; methods?: Array<{ code: Code; amount?: Amount;
  reference?: string }>; term?: { days?: number; months?: number; years?: number }; electronic_number?: string };
export type Percent = string | number;
export type Period = string;
export type Preview = { type: DocumentType; total: Money; warnings: Array<Warning>; dte: Dte; figures: Figures };
export type PricedSale = WrittenSale & Addressed & { items: Array<Item>; prices_include_vat?: boolean;
  prices_include_levies?: boolean; discounts?: { percent?: Percent; taxed?: Amount; exempt?: Amount;
  not_subject?: Amount }; payment?: Payment };
export type Problem = { type: string; title: string; status: number; detail: string; code: "idempotencia-requerida" |
  "idempotencia-invalida" | "json-invalido" | "solicitud-invalida" | "no-autenticado" | "solo-lectura" |
  "no-encontrado" | "metodo-no-permitido" | "tiempo-agotado" | "idempotencia-conflicto" | "idempotencia-en-curso" |
  "external-id-duplicado" | "estado-invalido" | "plazo-vencido" | "venta-ya-sellada" | "cuerpo-demasiado-grande" |
  "validacion" | "documento-rechazado" | "demasiadas-solicitudes" | "encabezados-demasiado-grandes" | "error-interno" |
  "no-disponible" | "mes-cerrado" | "sin-permiso" | "cuenta-suspendida"; retryable: boolean;
  errors?: Array<{ pointer: string; detail: string; code?: string }>; document?: Document; generation_code?: string;
  seal?: string };
export type ProductMembers = { description?: string; unit_price?: Amount; price_includes_vat?: boolean | null;
  code?: string | null; tax_status?: TaxStatus; kind?: "goods" | "service" | "both"; unit?: string | null;
  taxes?: Array<string | { code: string; amount?: Amount }>; archived_at?: string | null };
export type PurchaseClasses = Array<number>;
export type Received = { id: string; type: DocumentType; generation_code: GenerationCode; control_number: string | null;
  seal: string | null; issued_on: string; supplier: { name: string; nit: string; nrc: string | null }; taxed: Money;
  vat: Money; total: Money; period: Period; last_period: Period; deductible: boolean; classes: PurchaseClasses;
  has_own_classes: boolean; invalidated_on: string | null; warnings: Array<Warning>; files: Array<ReceivedFile>;
  created_at: string; verification_url: string };
export type ReceivedChange = { period?: Period; deductible?: boolean; classes?: PurchaseClasses | null };
export type ReceivedFile = "document" | "reply" | "invalidation";
export type ReceivedList = Page<Received>;
export type RefundPreview = Preview & { lines: Array<{ line: number; quantity: string }> };
export type RefundRequest = { external_id?: string; customer?: Customer; lines?: Array<{ line: number;
  quantity?: Amount }>; establishment?: string; point_of_sale?: string; issued_at?: string; notes?: string;
  metadata?: Metadata; expected_total?: Amount };
export type ReissueRequest = { type?: DocumentType; customer?: Customer | null; expected_total?: Amount;
  [name: string]: any };
export type RelatedDocument = { document_id?: string; type?: Code; generation_code?: string; number?: string;
  date?: string };
export type RelatedDocuments = Array<RelatedDocument>;
export type Responsible = { name?: string; document_type?: string; document_number?: string };
export type ReturnEvent = PricedSale & { type: "18"; related: RelatedDocuments; charges?: Charges;
  vat_withholding?: boolean; income_withholding?: boolean | string | number; export?: Export;
  third_party_sale?: ThirdPartySale; third_party_purchase?: ThirdPartyPurchase; merged_nit?: string };
export type Role = "owner" | "till" | "accountant" | "read_only";
export type Sale = Invoice | TaxCreditInvoice | DeliveryNote | CreditNote | DebitNote | WithholdingReceipt | Settlement | SettlementStatement | ExportInvoice | ExcludedSubjectInvoice | Donation | SpecialOperations | ReturnEvent;
export type SaleRequest = Sale | PassThrough;
export type SavedCustomer = CustomerMembers & { id: string; created_at: string };
export type SavedProduct = ProductMembers & { id: string; created_at: string };
export type Sequence = { environment: Environment; year: number; series: string | null; next: number };
export type SequenceList = Page<Sequence>;
export type SequenceRequest = { next: number; year?: number; environment?: Environment; establishment?: string;
  point_of_sale?: string; type?: string };
export type Settlement = WrittenSale & Addressed & CustomerRequired & { type: "08"; items: Array<RelatedDocument &
  { taxed?: Amount; exempt?: Amount; not_subject?: Amount; exports?: Amount; invalidated?: boolean; notes?: string }>;
  vat_perception?: boolean; payment?: Payment; merged_nit?: string };
export type SettlementStatement = WrittenSale & Addressed & CustomerRequired & { type: "09"; period: { from: string;
  to: string }; amount: Amount; without_perception?: { amount?: Amount; description?: string }; commission?: Amount;
  commission_percent?: Amount; settlement_code?: string; document_count?: number; delivered_by?: { name: string;
  document_number: string; employee_code?: string } };
export type SpecialOperations = WrittenSale & { type: "17"; prices_include_vat?: boolean; items: Array<{ type: Code;
  description: string; quantity: Amount; unit_price: Amount; tax_status?: TaxStatus; date?: string; number?: string;
  first_number?: string; last_number?: string; earlier_event?: string }> };
export type StatedAmount = string;
export type TaxCreditInvoice = PricedSale & CustomerOrRelatedRequired & { type: "03"; charges?: Charges;
  vat_withholding?: boolean; vat_perception?: boolean; related?: RelatedDocuments; third_party_sale?: ThirdPartySale;
  associated_documents?: AssociatedDocuments };
export type TaxStatus = "taxed" | "exempt" | "not_subject";
export type ThirdPartyPurchase = { name: string; document_number: string };
export type ThirdPartySale = { name: string; nit?: string; tax_domicile?: Code };
export type TillDay = { date: string; establishment: string | null; point_of_sale: string | null; total: Money;
  documents: number; unsealed: number; payments: { [name: string]: Money }; payment_names: { [name: string]: string };
  sales: DayCount; refunds: DayCount; invalidations: DayCount; types: Array<DayTypeCount>; others: Array<DayTypeCount>;
  pending: DayCount; rejected: DayCount };
export type TimelineEntry = { id: string; at: string; kind: "revision" | "signature" | "send" | "query" |
  "invalidation" | "reply" | "replacement" | "acknowledgement" | "link" | "webhook" | "mail" | "discard" | "late_seal" |
  "reinstatement" | "contingency" | "sale_query" | "unknown_seal" | "import"; revision?: number;
  control_number?: string | null; total?: Money; generation_code?: GenerationCode; call?: "send" | "query" |
  "invalidation" | "sale_query"; outcome?: "sealed" | "refused" | "absent" | "repeated_code" | "repeated_number" |
  "repeated_value" | "already_invalidated" | "unannounced" | "outside_period" | "signature_refused" | "not_authorized" |
  "login_refused" | "undecided" | "silence"; mh?: MinistryMessage; body?: string; replaced_by?: string;
  kept_id?: string | null; contingency_id?: string; seal?: string; attention_code?: AttentionCode | null;
  webhook_id?: string; event_id?: string; event_type?: EventType; to?: string; attempt?: number; delivered?: boolean;
  error?: string | null; next_attempt_at?: string | null };
export type TypeDescription = { code: DocumentType; name: string; short_name: string; version: number; role: "sale" |
  "adjustment" | "purchase" | "other"; vat: "included" | "added" | "export" | "excluded" | "withheld";
  numbered: boolean; allows_contingency: boolean; takes_replacement: boolean; requires_customer: boolean;
  related_types: Array<DocumentType> | null; refund_type: DocumentType | null; subtracts: boolean;
  form: { lines: "priced" | "withheld" | "donated"; required: Array<string>; optional: Array<string> } | null;
  blank_sale: { [name: string]: any } };
export type VatReport = { month: string; status: MonthStatus; closed_at: string | null; estimate: boolean;
  provisional: boolean; debit: Money; credit: Money; payable: Money; boxes: Boxes; special_operations_debit: Money;
  warnings: Array<MonthWarning>; amended: MonthTax | null; inputs: { boxes: Boxes; additions: Boxes;
  classes: { [name: string]: Array<number> } }; summary: MonthSummary; form: Array<{ box: string; name: string;
  source: "documents" | "input" | "formula" }> };
export type Warning = { code: string; pointer: string; detail: string };
export type Webhook = { id: string; url: string; events: Array<EventType> | null; created_at: string;
  rotated_at: string | null; failing_since: string | null; disabled_at: string | null };
export type WebhookAttempt = { id: string; event_id: string; attempt: number; at: string; delivered: boolean;
  status: number | null; error: string | null; next_attempt_at: string | null };
export type WebhookWithSecret = Webhook & { secret: string };
export type WithholdingReceipt = WrittenSale & Addressed & CustomerRequired & { type: "07";
  items: Array<RelatedDocument & { description?: string; amount?: Amount; withholding_code?: Code; withheld?: Amount }>;
  merged_nit?: string };
export type WrittenSale = Envelope & { notes?: string; appendix?: Array<{ field: string; label: string;
  value: string }> };
