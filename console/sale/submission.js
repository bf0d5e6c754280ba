// Sends what an editor holds, shows its total beforehand, and goes to the document that results.
import { messageOf, Problem, reasonsOf } from "../api/client.js";
import { earlierAttempt, isUndecided, post, preview, unanswered } from "../api/posts.js";
import { totalsList } from "../document/content.js";
import { fill, h } from "../ui/dom.js";
import { faultText } from "../ui/faults.js";
import { postForm } from "../ui/form.js";
import { stopForNew } from "../ui/warnings.js";
import { button, card, hint, notice } from "../ui/widgets.js";

/**
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {() => string} read Gives the request's body.
 * @property {() => string} [lacks] Says why there is nothing to send yet.
 */

const TYPING_MS = 500;
const INCOMPLETE = "El total aparecerá cuando los datos estén completos.";
/** @type {Record<string, {title: string, label: string}>} By the last word of the path. */
const UNANSWERED = {
  documents: { title: "Una venta quedó sin confirmar", label: "Confirmar la venta" },
  refund: { title: "Una devolución quedó sin confirmar", label: "Confirmar la devolución" },
  reissue: { title: "Un cambio a crédito fiscal quedó sin confirmar", label: "Confirmar el cambio" },
};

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
  const [fault] = error.faults;
  if (fault.pointer.startsWith("/lines")) return fault.detail;
  return fault.pointer.startsWith("/dte") ? faultText(fault) : INCOMPLETE;
}

/**
 * A preview that is refused has none: the request itself then gets the final word.
 * @param {string} body
 * @param {string} [previewPath]
 */
function warningsOf(body, previewPath) {
  return preview(body, previewPath).then(({ warnings }) => warnings, (error) => {
    if (isUndecided(error)) throw error;
    return [];
  });
}

/**
 * The gateway does the arithmetic, so this is the very total that would be signed.
 * @param {Editor} editor
 * @param {string} [previewPath]
 */
function totalsCard(editor, previewPath) {
  const totals = h("div", { "aria-live": "polite" }, hint(INCOMPLETE));
  let typing = 0;
  let previewed = "";

  async function update() {
    const body = editor.read();
    previewed = body;
    const lack = editor.lacks?.();
    const shown = lack ? hint(lack) : await preview(body, previewPath)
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
 * @param {string} [previewPath]
 */
export function saleForm(editor, path, label, previewPath) {
  /** @param {Fault[]} accepted */
  async function submit(accepted) {
    const lack = editor.lacks?.();
    if (lack) throw new Error(lack);
    const body = editor.read();
    // What was sent before may have its document already, so it is too late to ask.
    if (!earlierAttempt(path, body)) stopForNew(await warningsOf(body, previewPath), accepted);
    await submitSale(path, body);
  }

  const form = postForm({ fields: editor.element, label, summary: totalsCard(editor, previewPath), submit });
  form.className = "columns sale";
  // A barcode reader ends with Enter, and a document cannot be taken back.
  editor.element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
  });
  return form;
}

/**
 * A notice for each request for a new document whose answer never came, since its form may have been left or reloaded.
 * @param {string} [under] Only those whose path starts so.
 */
export function unansweredNotices(under = "") {
  return unanswered().filter(({ path }) => path.startsWith(under)).flatMap(({ path, body }) => {
    const wording = UNANSWERED[path.replace(/^.*\//, "")];
    if (!wording) return [];
    const confirm = () => submitSale(path, body).catch((error) => {
      if (isUndecided(error)) throw error;
      element.replaceWith(notice("danger", "No se pudo completar", reasonsOf(error)));
    });
    const element = notice("warning", wording.title,
      ["No repita la operación. Al confirmarla verá su documento; solo se emitirá si la solicitud no había llegado."],
      button(wording.label, confirm, "primary"));
    return [element];
  });
}
