// The dialogs that change how received documents are declared.
import { get, Problem } from "../api/client.js";
import { post } from "../api/posts.js";
import { documentCount } from "../text/names.js";
import { monthAfter, monthOf, monthText } from "../text/time.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, select, showGroup } from "../ui/fields.js";
import { button, hint, toast } from "../ui/widgets.js";
import { classesText, classFields } from "./classes.js";

const MOST_AT_ONCE = 500;

/** @type {[string, string]} */
const UNCHANGED = ["", "Sin cambio"];

/**
 * The months that may declare every one of them.
 * @param {Received[]} documents
 */
function sharedPeriods(documents) {
  const first = documents.map((doc) => monthOf(doc.issued_on)).sort()[documents.length - 1];
  const [last] = documents.map((doc) => doc.last_period).sort();
  /** @type {[string, string][]} */
  const periods = [];
  for (let month = first; month <= last; month = monthAfter(month, 1)) periods.push([month, monthText(month)]);
  return periods;
}

/**
 * Each fault names its document, and its place among the ids means nothing to a person.
 * @param {unknown} error
 */
function withoutPointers(error) {
  if (error instanceof Problem) error.faults = error.faults.map(({ detail }) => ({ pointer: "", detail }));
  throw error;
}

/**
 * @param {Received[]} documents
 * @param {() => Promise<void>} afterChange
 */
export function openChanges(documents, afterChange) {
  const period = select("/period", [UNCHANGED, ...sharedPeriods(documents)]);
  const deductible = select("/deductible", [UNCHANGED, ["true", "Sí"], ["false", "No"]]);
  const source = select("source", [UNCHANGED, ["own", "Elegirla"], ["default", "La habitual del proveedor"]]);
  const classes = classFields(documents[0].classes);
  showGroup(classes.group, false);
  source.addEventListener("change", () => showGroup(classes.group, source.value === "own"));

  async function submit() {
    /** @type {Tree} */
    const change = { period: period.value || null, deductible: deductible.value ? deductible.value === "true" : null };
    if (source.value) change.classes = source.value === "own" ? classes.read() : null;
    const ids = documents.map((doc) => doc.id);
    if (ids.length === 1) await post(`received/${ids[0]}`, change);
    for (let at = 0; ids.length > 1 && at < ids.length; at += MOST_AT_ONCE) {
      await post("received", { ids: ids.slice(at, at + MOST_AT_ONCE), ...change }).catch(withoutPointers);
    }
    toast("Cambios guardados");
    await afterChange();
  }

  openDialog({
    title: `Cambiar ${documentCount(documents.length)}`,
    content: [field("Período en que se declara", period), field("Deducible de IVA", deductible),
      field("Clasificación para renta", source), classes.group],
    label: "Guardar",
    submit,
  });
}

/**
 * @param {Received["supplier"] | undefined} supplier With none, the account's.
 * @param {() => unknown} afterChange
 */
export async function openDefaultClasses(supplier, afterChange) {
  /** @type {DefaultClasses[]} */
  const [ofAccount, ...ofSuppliers] = (await get("purchase-classes")).data;
  const current = ofSuppliers.find((each) => each.supplier === supplier?.nit) ?? ofAccount;
  const classes = classFields(current.classes);

  /** @param {DefaultClasses} each */
  function supplierRow(each) {
    const row = h("li", {}, h("div", {}, each.supplier_name ?? each.supplier, hint(classesText(each.classes))));
    row.append(button("Quitar", async () => {
      await post("purchase-classes", { supplier: each.supplier, classes: null });
      row.remove();
      await afterChange();
    }, "quiet"));
    return row;
  }

  openDialog({
    title: supplier ? `Clasificación habitual de ${supplier.name}` : "Clasificación habitual de la cuenta",
    content: [
      hint(supplier ? "Vale para los documentos de este proveedor que no tengan una propia."
        : "Vale para las compras que no tengan una propia ni una de su proveedor.", " Los meses cerrados no cambian."),
      classes.group,
      !supplier && ofSuppliers.length > 0 &&
        h("div", {}, h("strong", {}, "Proveedores con la suya"),
          h("ul", { class: "files" }, ...ofSuppliers.map(supplierRow))),
    ],
    label: "Guardar",
    async submit() {
      await post("purchase-classes", { supplier: supplier?.nit ?? null, classes: classes.read() });
      toast("Clasificación guardada");
      await afterChange();
    },
  });
}
