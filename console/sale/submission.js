// Sends what an editor holds, shows its total beforehand, and goes to the document that results.
import { messageOf, Problem } from "../api/client.js";
import { post, preview, unanswered } from "../api/posts.js";
import { totalsList } from "../document/content.js";
import { fill, h } from "../ui/dom.js";
import { faultText } from "../ui/faults.js";
import { postForm } from "../ui/form.js";
import { button, card, hint, notice } from "../ui/widgets.js";

/** @typedef {{element: HTMLElement, read: () => string}} Editor `read` gives the request's body. */

const TYPING_MS = 500;
const INCOMPLETE = "El total aparecerá cuando los datos estén completos.";

/**
 * A rejection is an outcome too: the document exists, and its page says what to do.
 * @param {string} path
 * @param {string} body
 */
async function submitSale(path, body) {
  /** @type {TaxDocument} */
  const doc = await post(path, body).catch((error) => {
    if (error instanceof Problem && error.code === "documento-rechazado") return error.document;
    throw error;
  });
  location.hash = `#/documentos/${doc.id}`;
}

/** @param {unknown} error */
function whyNoTotal(error) {
  if (!(error instanceof Problem) || error.faults.length === 0) return messageOf(error);
  return error.faults[0].pointer.startsWith("/dte") ? faultText(error.faults[0]) : INCOMPLETE;
}

/**
 * The gateway does the arithmetic, so this is the very total that would be signed.
 * @param {Editor} editor
 */
function totalsCard(editor) {
  const totals = h("div", { "aria-live": "polite" }, hint(INCOMPLETE));
  let typing = 0;
  let previewed = "";

  async function update() {
    const body = editor.read();
    previewed = body;
    const shown = await preview(body)
      .then(({ figures }) => totalsList(figures), (error) => hint(whyNoTotal(error)));
    if (body !== editor.read()) return;
    fill(totals, shown);
    totals.classList.remove("stale");
  }

  function schedule() {
    if (editor.read() === previewed && !totals.classList.contains("stale")) return;
    totals.classList.add("stale");
    clearTimeout(typing);
    typing = setTimeout(update, TYPING_MS);
  }

  for (const event of ["input", "change", "click"]) editor.element.addEventListener(event, schedule);
  update();
  return card("Resumen", totals);
}

/**
 * @param {Editor} editor
 * @param {string} path
 * @param {string} label
 */
export function saleForm(editor, path, label) {
  const submit = () => submitSale(path, editor.read());
  const form = postForm({ fields: editor.element, label, summary: totalsCard(editor), submit });
  form.className = "columns sale";
  // A barcode reader ends with Enter, and a document cannot be taken back.
  editor.element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
  });
  return form;
}

/** A notice for each sale whose answer never came, since its form may have been left or reloaded. */
export function unansweredSales() {
  return unanswered().filter(({ path }) => path === "documents").map(({ path, body }) =>
    notice("warning", "Una venta quedó sin confirmar",
      ["No la escriba de nuevo. Al confirmarla verá su documento; solo se emitirá si no había llegado."],
      button("Confirmar la venta", () => submitSale(path, body), "primary")));
}
