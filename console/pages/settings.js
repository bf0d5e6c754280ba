// The account's own settings.
import { ownIssuer } from "../settings/managed.js";
import { sections } from "../settings/sections.js";
import { heading } from "../ui/widgets.js";

/** @type {import("../app/routes.js").Page} */
export async function settingsPage({ account, query }) {
  return [heading("Ajustes"), await sections(ownIssuer(account), "#/ajustes", query)];
}
