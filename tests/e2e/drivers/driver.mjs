// Makes each call that it reads, and writes its outcome. support/clients.py describes the lines.
import { createInterface } from "node:readline";
import { Sudte, SudteError, verifyWebhook } from "sudte";

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const camelKeys = (object) => Object.fromEntries(Object.entries(object).map(([name, value]) => [camel(name), value]));

async function make(call) {
  if (call.name === "verify_webhook") return verifyWebhook(...call.arguments);
  const [resource, method] = camel(call.name).split(".");
  const files = call.file ? [Buffer.from(call.file, "base64")] : [];
  const last = { ...call.query, ...camelKeys(call.options) };
  const value = await new Sudte(camelKeys(call.settings))[resource][method](...call.arguments, ...files, last);
  if (!value?.[Symbol.asyncIterator]) return value ?? null;
  const rows = [];
  for await (const row of value) rows.push(row);
  return rows;
}

function failure(error) {
  const kind = error instanceof SudteError ? error.name.replace("Error", "") : "Misuse";
  return { ...error, kind, message: error.message, idempotency_key: error.idempotencyKey };
}

const success = (value) => (value instanceof Uint8Array ? { bytes: Buffer.from(value).toString("base64") } : { value });

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await make(JSON.parse(line)).then(success, failure)));
}
