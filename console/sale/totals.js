// The money of a form before it is sent. The gateway does the arithmetic, so this is the total that would be signed.
import { messageOf, Problem } from "../api/client.js";
import { totalsList } from "../document/content.js";
import { fill, h } from "../ui/dom.js";
import { faultText } from "../ui/faults.js";
import { isBlank } from "../ui/fields.js";
import { hint } from "../ui/widgets.js";

const TYPING_MS = 250;
const INCOMPLETE = "El total aparecerá cuando los datos estén completos.";

/**
 * @param {Editor} editor
 * @param {unknown} error
 */
function whyNoTotal(editor, error) {
  if (!(error instanceof Problem) || error.faults.length === 0) return [hint(messageOf(error))];
  return [hint(INCOMPLETE), hint(faultText(editor.element, error.faults[0]))];
}

/**
 * @param {Editor} editor
 * @param {(body: string) => Promise<Preview>} previewOf
 * @param {(figures?: Figures) => void} onFigures
 */
export function liveTotals(editor, previewOf, onFigures) {
  const totals = h("div", { class: "live-totals", "aria-live": "polite" });
  let typing = 0;
  let previewed = "";

  async function update() {
    const body = editor.read();
    previewed = body;
    const lack = editor.lacks?.() || (isBlank(editor.element) && INCOMPLETE);
    /** @type {{figures?: Figures, error?: unknown}} */
    const { figures, error } = lack ? {} : await previewOf(body).catch((reason) => ({ error: reason }));
    if (body !== editor.read()) return;
    fill(totals, ...(figures ? [totalsList(figures)] : lack ? [hint(lack)] : whyNoTotal(editor, error)));
    totals.classList.remove("stale");
    onFigures(figures);
  }

  function schedule() {
    if (editor.read() === previewed && !totals.classList.contains("stale")) return;
    totals.classList.add("stale");
    clearTimeout(typing);
    typing = setTimeout(update, TYPING_MS);
  }

  for (const event of ["input", "change"]) editor.element.addEventListener(event, schedule);
  queueMicrotask(update);
  return totals;
}
