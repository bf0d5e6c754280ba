// The issuer's API keys: who has one, what it may do, and where.
import { get, remove } from "../api/client.js";
import { post } from "../api/posts.js";
import { dotted, ENVIRONMENTS, ROLES } from "../text/names.js";
import { dateText, daysAgo, instantText, msUntil } from "../text/time.js";
import { h } from "../ui/dom.js";
import { field, fieldGroup, input, select, showGroup } from "../ui/fields.js";
import { cursorOf, pageLinks } from "../ui/search.js";
import { badge, button, hint } from "../ui/widgets.js";
import { placeFields } from "./places.js";
import { showSecrets } from "./secrets.js";
import { confirmation, done, environmentField, panel, row, rows, settingsDialog, strong } from "./widgets.js";

/** @typedef {import("./managed.js").Managed} Managed */

/** @type {Record<string, string>} */
const POWERS = {
  till: "Vende, corrige un rechazo y cierra su caja. No invalida, no devuelve ni ve los informes del mes.",
  accountant: "Lo consulta todo, importa y clasifica las compras, y cierra los meses. No vende.",
  read_only: "Consulta y descarga. No cambia nada.",
  owner: "Puede hacerlo todo, incluso crear y revocar claves.",
};

/** @param {ListedKey} key */
export const keyName = (key) => key.label || `Clave sin nombre${key.hint ? ` (${key.hint.slice(-4)})` : ""}`;

/** @param {Managed} managed */
function openNewKey(managed) {
  const role = select("/role", Object.entries(ROLES));
  const powers = hint();
  const place = fieldGroup(...placeFields(managed.profile.establishments, true));
  function follow() {
    powers.textContent = POWERS[role.value];
    // An accountant's work is about the whole account, which a key for one branch cannot see.
    showGroup(place, role.value !== "accountant");
  }
  role.addEventListener("change", follow);
  follow();
  settingsDialog({
    title: "Nueva clave",
    content: [
      field("Para quién es", input("/label", { placeholder: "Caja 1, Contadora, Tienda en línea…" })),
      h("div", {}, fieldGroup(field("Rol", role), environmentField(managed)), powers),
      place,
      field("Vence el (opcional)", input("/expires_at", { type: "date", min: daysAgo(0) })),
    ],
    label: "Crear la clave",
    async save(values) {
      const key = await post(managed.path("keys"), values);
      showSecrets("Clave creada", [{ label: key.label || "Clave de API", secret: key.api_key, isApiKey: true }]);
    },
  });
}

/**
 * @param {Managed} managed
 * @param {ListedKey} key
 */
function confirmRevoking(managed, key) {
  const who = key.id === managed.account?.key.id ? "Es la clave que usted está usando: saldrá de la consola, y"
    : "Quien la use perderá el acceso de inmediato, y";
  confirmation({
    title: `Revocar «${keyName(key)}»`,
    consequence: `${who} no se puede deshacer. Los documentos que emitió no cambian.`,
    label: "Revocar la clave",
    submit: () => remove(managed.path(`keys/${key.id}`)).then(() => done("Clave revocada")),
  });
}

/** @param {ListedKey} key */
function endOf({ revoked_at: revoked, expires_at: expiry }) {
  if (revoked) return `Revocada el ${dateText(revoked)}`;
  return expiry && msUntil(expiry) < 0 ? `Venció el ${dateText(expiry)}` : "";
}

/**
 * @param {Managed} managed
 * @param {ListedKey} key
 */
function keyRow(managed, key) {
  const end = endOf(key);
  return row([
    strong(keyName(key)),
    badge(end ? [end, "neutral"] : [ROLES[key.role], "info"]),
    !managed.account && badge(ENVIRONMENTS[key.environment]),
    key.id === managed.account?.key.id && badge(["La que usted usa", "good"]),
  ], [
    dotted(end && ROLES[key.role], dotted(key.establishment, key.point_of_sale) || "Todos los establecimientos",
      key.hint),
    dotted(`Creada el ${dateText(key.created_at)}`,
      key.last_used_at ? `Último uso: ${instantText(key.last_used_at)}` : "Sin usar",
      !end && key.expires_at && `Vence el ${instantText(key.expires_at)}`),
  ], !end && managed.allows("POST", "keys") && button("Revocar", () => confirmRevoking(managed, key), "destructive"));
}

/** @type {import("./managed.js").Section} */
export async function keysSection({ managed, address, query }) {
  /** @type {List<ListedKey>} */
  const page = await get(managed.path("keys"), { limit: "100", starting_after: cursorOf(query) });
  const usableFirst = [...page.data].sort((a, b) => Number(endOf(a) !== "") - Number(endOf(b) !== ""));
  return [
    panel({
      title: "Claves",
      purpose: "Dé una a cada caja y a cada persona: así sabrá quién hizo qué, y podrá revocar una sola.",
      action: managed.allows("POST", "keys") && button("Nueva clave", () => openNewKey(managed), "primary"),
    }, rows(usableFirst.map((key) => keyRow(managed, key)), "No hay ninguna clave.")),
    pageLinks(address, query, page, ["Más recientes", "Más antiguas"]),
  ];
}
