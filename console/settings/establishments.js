// The issuer's branches and their tills.
import { catalog } from "../api/catalogs.js";
import { get, Problem } from "../api/client.js";
import { post } from "../api/posts.js";
import { dotted } from "../text/names.js";
import { partyAsTyped } from "../ui/catalog_fields.js";
import { h } from "../ui/dom.js";
import { writeFields } from "../ui/fields.js";
import { badge, button } from "../ui/widgets.js";
import { logoFields } from "./logo.js";
import { establishmentFields, hasOwnDetails } from "./profile_fields.js";
import { confirmation, done, panel, row, rows, settingsDialog, strong } from "./widgets.js";

/** @typedef {import("./managed.js").Managed} Managed */

const POINTER = "/establishment";

/**
 * The API takes the whole list. It is read again first, so as not to undo what someone else has just changed.
 * @param {Managed} managed
 * @param {Establishment | undefined} old
 * @param {Tree[]} replacement None, to remove it.
 */
async function replace(managed, old, ...replacement) {
  /** @type {{establishments: Tree[]}} */
  const { establishments } = await get(managed.path());
  const found = establishments.findIndex(({ code }) => code === old?.code);
  const at = found < 0 ? establishments.length : found;
  establishments.splice(at, 1, ...replacement);
  await post(managed.path(), { establishments }).catch((error) => {
    for (const fault of error instanceof Problem ? error.faults : []) {
      fault.pointer = fault.pointer.replace(/^\/establishments\/\d+/, POINTER);
    }
    throw error;
  });
  done("Establecimientos guardados");
}

/**
 * @param {Managed} managed
 * @param {Establishment} [old]
 */
async function openEditor(managed, old) {
  const fields = await establishmentFields(POINTER, hasOwnDetails(old ?? {}));
  const points = old?.points_of_sale.join(", ");
  if (old) writeFields(fields, { establishment: { ...partyAsTyped(old), points_of_sale: points } });
  settingsDialog({
    title: old ? `Establecimiento ${old.code}` : "Nuevo establecimiento",
    content: [fields, h("details", { open: Boolean(old?.has_logo) }, h("summary", {}, "Tiene su propio logo"),
      await logoFields(managed, POINTER, old))],
    label: "Guardar",
    save: ({ establishment }) => replace(managed, old, establishment),
  });
}

/**
 * @param {Managed} managed
 * @param {Establishment} old
 */
function confirmRemoval(managed, old) {
  confirmation({
    title: `Quitar ${old.code}`,
    consequence: "Ya no se podrá emitir en este establecimiento, tampoco con las claves de sus cajas. Sus documentos " +
      "se conservan.",
    label: "Quitar el establecimiento",
    submit: () => replace(managed, old),
  });
}

/** @type {import("./managed.js").Section} */
export async function establishmentsSection({ managed }) {
  const districts = await catalog("districts");
  const { establishments } = managed.profile;
  const isOneOfMany = establishments.length > 1;
  const list = establishments.map((each, at) => {
    const { department, district, street } = each.address;
    const town = districts.find((known) => known.department === department && known.code === district)?.name;
    return row(
      [strong(dotted(each.code, each.trade_name)), isOneOfMany && at === 0 && badge(["Predeterminado", "neutral"])],
      [dotted(street, town), `Cajas: ${each.points_of_sale.join(", ")}`],
      button("Editar", () => openEditor(managed, each)),
      isOneOfMany && button("Quitar", () => confirmRemoval(managed, each), "destructive"));
  });
  return [panel({
    title: "Establecimientos",
    purpose: "La casa matriz, las sucursales y sus cajas, con los códigos que asignó Hacienda.",
    action: button("Añadir establecimiento", () => openEditor(managed), "primary"),
  }, rows(list, ""))];
}
