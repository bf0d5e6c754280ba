// An issuer's health, as an operator reads it.
import { BOTH_ENVIRONMENTS } from "../settings/managed.js";
import { troublesOf } from "../text/health.js";
import { h } from "../ui/dom.js";
import { badge } from "../ui/widgets.js";

/** @param {IssuerAccount} account */
export function healthBadge({ health, suspended_at: suspended }) {
  const statuses = Object.values(health).map(({ status }) => status);
  if (suspended) return badge(["Suspendido", "neutral"]);
  if (statuses.includes("critical")) return badge(["Urgente", "danger"]);
  return badge(statuses.includes("warning") ? ["Revisar", "warning"] : ["En orden", "good"]);
}

/** @param {IssuerAccount} account */
export function troubleList({ health }) {
  const items = BOTH_ENVIRONMENTS.flatMap((name) => {
    const own = health[name];
    const place = name === "test" && health.production ? " (en pruebas)" : "";
    return own ? troublesOf(own).map(([text, tone]) => h("li", { class: tone }, text + place)) : [];
  });
  return items.length > 0 && h("ul", { class: "troubles" }, ...items);
}
