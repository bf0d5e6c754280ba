// What the console's selling reads from the API, and what it keeps in the browser.

interface Stored<T> {
  get(name: string): T | undefined;
  set(name: string, value: T): void;
  remove(name: string): void;
  all(): T[];
}

interface FormDescription {
  lines: "priced" | "withheld" | "donated";
  /** JSON pointers into a sale. */
  required: string[];
  optional: string[];
}

interface DocumentTypeInfo {
  subtracts: boolean;
  form: FormDescription | null;
  related_types: string[] | null;
}

interface TaxDocument {
  created_at: string;
}

/** Where a form's content goes, and how to learn that it arrived. */
interface Operation {
  name: "sale" | "refund" | "reissue" | "correction";
  path: string;
  /** The document that it replaces or corrects, as it was before. */
  target?: Pick<TaxDocument, "id" | "replaced_by" | "revision">;
}

/** A sale, or an operation on one, from the moment that its form opens until its document has been shown. */
interface OpenSale {
  /** Its idempotency key, and its external_id unless the person gives one. */
  key: string;
  /** Which form holds it. A tab has one sale in each. */
  slot: string;
  /** The address of that form. */
  page: string;
  operation: Operation;
  values?: Tree;
  at: string;
  customer?: string;
  total?: string;
  /** The last request, which may have taken effect. `since` is the time of the first. */
  attempt?: { body: string; since: string; references: string[] };
  /** Found by a lookup, or by an answer that came after the form was left. */
  document?: TaxDocument;
  /** When the person gave it up. A request that was on its way may still arrive. */
  abandonedAt?: string;
}

interface Editor {
  element: HTMLElement;
  /** The request's body. `reference` is the external_id, unless the person gave one. */
  read(reference?: string): string;
  /** What the person typed, from which the editor can be made again. */
  typed(): Tree;
  /** Says why there is nothing to send yet. */
  lacks?(): string;
  /** Adds a line, and gives its element. */
  addLine?(item: Tree): HTMLElement;
}

/** What the parts of a sale's form are made from. */
interface FormContext {
  account: Account;
  type: DocumentTypeInfo;
  lines: FormDescription["lines"];
  values: Tree;
  has(pointer: string): boolean;
  needs(pointer: string): boolean;
}
