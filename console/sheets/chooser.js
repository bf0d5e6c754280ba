// Choosing a sheet, and seeing what it would do before it does anything.
import { Problem, reasonsOf } from "../api/client.js";
import { insist, isUndecided, newKey } from "../api/posts.js";
import { fill, h } from "../ui/dom.js";
import { actions, button, downloadButton, hint, notice } from "../ui/widgets.js";
import { counted, remarkList } from "./remarks.js";

const LARGEST_BYTES = 8 * 1024 * 1024;

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {(label: string, then: (answer: any) => void) => HTMLElement} SendButton */

/**
 * @param {string} path
 * @param {File} body
 * @param {string} key
 */
const postSheet = (path, body, key) =>
  insist({ path, body, key, headers: { "Content-Type": "application/octet-stream" } });

/** @param {unknown} error */
function refusalNotice(error) {
  const faults = error instanceof Problem ? error.faults : [];
  if (!faults.some(({ pointer }) => pointer)) return notice("danger", "No se pudo usar el archivo", reasonsOf(error));
  return notice("danger", `Hay ${counted(faults.length, "dato")} por corregir`,
    ["La hoja no se usó. Corríjala, guárdela y elíjala de nuevo.", remarkList(faults)]);
}

/**
 * @param {object} parts
 * @param {string} parts.path Where the sheet goes. Its preview is under it.
 * @param {string} parts.template
 * @param {string} parts.advice
 * @param {(preview: any, sendButton: SendButton) => Child[]} parts.show
 */
export function sheetChooser({ path, template, advice, show }) {
  const input = h("input", { type: "file", accept: ".xlsx,.csv,.txt,.tsv,.xls,.ods", hidden: true });
  const choose = button("Elegir la hoja", () => input.click(), "primary");
  const zone = h("section", { class: "card drop-zone sheet-zone" },
    h("strong", {}, "Arrastre aquí una hoja de Excel (.xlsx) o un CSV"), hint(advice),
    actions(choose, downloadButton("Plantilla de Excel", template),
      downloadButton("Plantilla CSV", `${template}?format=csv`)), input);
  const outcome = h("div", { class: "stack", role: "status" });
  let latest = 0;

  /**
   * The key belongs to this choice of the file, so a second try is the same request.
   * @param {File} sheet
   * @returns {SendButton}
   */
  function sendButtonFor(sheet, key = newKey()) {
    return (label, then) => button(label, async () => {
      try {
        const answer = await postSheet(path, sheet, key);
        // The person may have gone on to a sale meanwhile.
        if (!outcome.isConnected) return;
        fill(outcome);
        then(answer);
      } catch (error) {
        const lines = [...reasonsOf(error), "Puede reintentar sin riesgo: nada se repetirá."];
        const again = sendButtonFor(sheet, key)("Reintentar", then);
        const doubt = notice("warning", "Aún no hay confirmación", lines, again);
        fill(outcome, isUndecided(error) ? doubt : refusalNotice(error));
      }
    }, "primary");
  }

  /** @param {File} file */
  async function check(file) {
    if (file.size > LARGEST_BYTES) throw new Error("El archivo pesa más de 8 MB. Divídalo en varios.");
    // A copy, so that what is sent is what was previewed, even if the file is saved again meanwhile.
    const sheet = new File([await file.arrayBuffer()], file.name);
    return show(await postSheet(`${path}/preview`, sheet, newKey()), sendButtonFor(sheet));
  }

  /** @param {File[]} files */
  async function take([file, ...more]) {
    if (!file) return;
    const thisChoice = ++latest;
    fill(outcome, notice("info", `Revisando ${file.name}`, [h("progress", { "aria-label": "Revisando" })]));
    const checked = more.length > 0 ? Promise.reject(new Error("Elija una sola hoja a la vez.")) : check(file);
    const shown = await checked.catch((error) => [refusalNotice(error)]);
    if (thisChoice === latest) fill(outcome, h("h2", { class: "sheet-name" }, file.name), ...shown);
  }

  input.addEventListener("change", () => {
    take([...input.files ?? []]);
    input.value = "";
  });
  zone.addEventListener("dragover", (drag) => {
    drag.preventDefault();
    zone.classList.add("over");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (drop) => {
    drop.preventDefault();
    zone.classList.remove("over");
    take([...drop.dataTransfer?.files ?? []]);
  });
  return h("div", { class: "stack" }, zone, outcome);
}
