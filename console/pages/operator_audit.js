// What operators and the command line did, to any issuer.
import { auditPanel } from "../settings/audit.js";
import { heading } from "../ui/widgets.js";

/** @type {import("../app/routes.js").OperatorPage} */
export async function operatorAuditPage({ query }) {
  return [heading("Auditoría"), await auditPanel({ path: "accounts/audit", address: "#/auditoria", query, keys: [] })];
}
