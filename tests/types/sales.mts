// Only compiled, never run: what the client's types, and those of openapi-typescript, must take and refuse.
import type { paths } from "../../build/openapi/openapi.js";
import { ProblemError, Sudte, verifyWebhook, type SaleRequest } from "../../clients/js/types/index.js";

type Generated = paths["/v1/documents"]["post"]["requestBody"]["content"]["application/json"];

const items = [{ description: "Café", quantity: 2, unit_price: "5.65" }];
const related = [{ document_id: "doc_1" }];

const complete = [
  { type: "01" as const, items },
  { type: "01" as const, items: [{ product_id: "prod_1", quantity: 1 }] },
  { type: "03" as const, items, customer: { name: "Tienda" } },
  { type: "03" as const, items, customer_id: "cus_1" },
  { type: "05" as const, items, related },
  { type: "03" as const, dte: {} },
];
complete satisfies Generated[];
complete satisfies SaleRequest[];

type Incomplete =
  | { type: "01" }
  | { type: "02"; items: typeof items }
  | { type: "01"; items: { description: string; quantity: number }[] }
  | { type: "03"; items: typeof items }
  | { type: "04"; items: typeof items; customer_id: string }
  | { type: "05"; items: typeof items }
  | { type: "09"; items: typeof items; customer_id: string };
declare const wronglyTaken: Extract<Incomplete, Generated | SaleRequest>;
wronglyTaken satisfies never;

// @ts-expect-error A factura has no perception.
({ type: "01", items, vat_perception: true }) satisfies Generated;
({ type: "03", dte: { resumen: { totalPagar: 1 } } }) satisfies Generated;

const client = new Sudte({ url: "", apiKey: "" });
const document = await client.documents.issue({ type: "01", items }, { prefer: "respond-async" });
(await client.documents.wait(document.id)).total satisfies string;
for await (const row of client.documents.iterate({ type: "03" })) row.seal satisfies string | null;
(await verifyWebhook("", new Headers(), "")).data.version satisfies number;
// @ts-expect-error A factura has no perception.
await client.documents.issue({ type: "01", items, vat_perception: true });
// @ts-expect-error A report needs its month.
await client.reports.vat();
(error: ProblemError) => error.errors[0].pointer + error.document?.id;
