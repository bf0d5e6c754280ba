// Where files are dropped or chosen, and what became of each.
import { reasonsOf } from "../api/client.js";
import { importFile, isUndecided } from "../api/posts.js";
import { grouped } from "../text/money.js";
import { fill, h } from "../ui/dom.js";
import { badge, button, hint, notice, table } from "../ui/widgets.js";

const LARGEST_FILE_BYTES = 64 * 1024 * 1024;
const MOST_ROWS_SHOWN = 200;
// As in a zip: the legible versions, and what a desktop leaves in a folder.
const PASSED_OVER = /\.pdf$|^\._|^(\.ds_store|thumbs\.db|desktop\.ini)$/i;

/** @type {Record<string, {one: string, many: string, tone: import("../text/names.js").Tone}>} */
const OUTCOMES = {
  received: { one: "recibido", many: "recibidos", tone: "good" },
  imported: { one: "propio", many: "propios", tone: "good" },
  invalidation: { one: "invalidación", many: "invalidaciones", tone: "info" },
  reply: { one: "respuesta de Hacienda", many: "respuestas de Hacienda", tone: "info" },
  duplicate: { one: "repetido", many: "repetidos", tone: "neutral" },
  waiting: { one: "en espera", many: "en espera", tone: "warning" },
  refused: { one: "sin importar", many: "sin importar", tone: "danger" },
};

/** @param {ImportRow} row */
function outcomeOf({ result, kind, waiting }) {
  if (waiting) return "waiting";
  if (kind === "reply" && result !== "refused") return kind;
  return kind === "invalidation" && (result === "received" || result === "imported") ? kind : result;
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    return [await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A folder comes a hundred entries at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return files;
    for (const inner of entries) files.push(...await filesUnder(inner));
  }
}

/** @param {DataTransfer} dropped */
async function droppedFiles(dropped) {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? (await Promise.all(entries.map(filesUnder))).flat() : [...dropped.files];
}

/**
 * Fails only if the gateway cannot be reached.
 * @param {File} file
 * @returns {Promise<ImportRow[]>}
 */
async function rowsOf(file) {
  /** @type {(detail: string) => ImportRow[]} */
  const refused = (detail) =>
    [{ file: file.name, result: "refused", id: null, detail, kind: "unreadable", waiting: false }];
  if (file.size > LARGEST_FILE_BYTES) return refused("Pasa de 64 MiB. Descomprímalo, y arrastre la carpeta.");
  try {
    const { data } = await importFile(file);
    return data.map((row) => ({ ...row, file: row.file ? `${file.name}/${row.file}` : file.name }));
  } catch (error) {
    if (isUndecided(error)) throw error;
    return refused(reasonsOf(error).join(" "));
  }
}

/**
 * What a row waited for may have come in a later file. Importing its file again tells.
 * @param {File} file
 * @param {ImportRow[]} rows
 */
async function settled(file, rows) {
  const again = await rowsOf(file);
  return rows.map((row, at) => {
    if (!row.waiting || again[at]?.waiting !== false) return row;
    /** @type {ImportRow} */
    const own = { ...again[at], result: "imported", detail: null };
    return row.kind === "document" ? own : { ...again[at], result: row.kind === "reply" ? "duplicate" : row.result };
  });
}

/**
 * @param {ImportRow[]} rows
 * @param {number} passedOver
 */
function report(rows, passedOver) {
  const counts = Object.entries(OUTCOMES).map(([outcome, { one, many, tone }]) => {
    const count = rows.filter((row) => outcomeOf(row) === outcome).length;
    return count > 0 && badge([`${grouped(String(count))} ${count === 1 ? one : many}`, tone]);
  });
  // A received document's own warnings are in the list below.
  const told = ["refused", "waiting", "imported", "invalidation"]
    .flatMap((outcome) => rows.filter((row) => row.detail && outcomeOf(row) === outcome));
  const cells = told.slice(0, MOST_ROWS_SHOWN).map((row) => {
    const { one, tone } = OUTCOMES[outcomeOf(row)];
    return [row.file, badge([one, tone]), row.detail];
  });
  return h("section", { class: "card stack" },
    h("div", { class: "actions" }, h("strong", {}, "Importación terminada"), ...counts),
    passedOver > 0 && hint("Los PDF no se importan: basta el JSON de cada documento."),
    cells.length > 0 && table([["Archivo", "text"], ["Resultado", "result"], ["Detalle", "text"]], cells, "imports"),
    told.length > cells.length && hint(`Y ${grouped(String(told.length - cells.length))} más.`));
}

/** @param {() => unknown} afterImport */
export function dropZone(afterImport) {
  const chooser = h("input", { type: "file", multiple: true, hidden: true });
  const choose = button("Elegir archivos", () => chooser.click(), "primary");
  const zone = h("section", { class: "card drop-zone" },
    h("strong", {}, "Arrastre aquí los archivos JSON, un zip o una carpeta"),
    hint("De sus proveedores, o suyos si los emitió con otro sistema. Repetir un archivo no lo duplica."),
    choose, chooser);
  const outcome = h("div", { class: "stack", role: "status" });

  /** @param {File[]} given */
  async function importAll(given) {
    if (choose.disabled || given.length === 0) return;
    choose.disabled = true;
    const files = given.filter((file) => !PASSED_OVER.test(file.name));
    /** @type {ImportRow[][]} */
    const rows = [];
    try {
      for (const file of files) {
        // One zip shows no fraction, since the gateway answers only at its end.
        const done = files.length > 1 && String(rows.length);
        const bar = h("progress", { max: String(files.length), value: done, "aria-label": "Archivos importados" });
        fill(outcome, notice("info", `Importando ${rows.length + 1} de ${files.length}`, [file.name, bar]));
        rows.push(await rowsOf(file));
      }
      for (const [at, file] of files.slice(0, -1).entries()) {
        if (rows[at].some((row) => row.waiting)) rows[at] = await settled(file, rows[at]);
      }
      fill(outcome, report(rows.flat(), given.length - files.length));
    } catch (error) {
      const again = button("Reintentar", () => importAll(given));
      const advice = "Puede reintentar sin riesgo: lo que ya entró saldrá como repetido.";
      fill(outcome, notice("warning", "La importación no terminó", [...reasonsOf(error), advice], again));
    }
    choose.disabled = false;
    afterImport();
  }

  chooser.addEventListener("change", () => {
    const files = [...chooser.files ?? []];
    chooser.value = "";
    importAll(files);
  });
  zone.addEventListener("dragover", (drag) => {
    drag.preventDefault();
    zone.classList.add("over");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", async (drop) => {
    drop.preventDefault();
    zone.classList.remove("over");
    if (drop.dataTransfer) importAll(await droppedFiles(drop.dataTransfer));
  });
  return h("div", { class: "stack" }, zone, outcome);
}
