// The box that takes a barcode, a code or a name. Codes are looked up side by side, and added in the order they came.
import { get, messageOf } from "../api/client.js";
import { typedNumber } from "../text/money.js";
import { fill, h } from "../ui/dom.js";
import { input } from "../ui/fields.js";
import { searchField } from "../ui/suggestions.js";
import { toast } from "../ui/widgets.js";
import { controlIn } from "./item_fields.js";
import { describeProduct, itemOf, savedSearch } from "./saved.js";

const LONGEST_CODE = 25;
const MOST_WAITING = 200;

/** @typedef {{item: Tree, trouble?: string}} Scan */

/** @param {string} text "3*7501" is three of 7501. */
function splitQuantity(text) {
  const [, quantity = "1", words = ""] = /^(?:([\d.,]+)\s*\*\s*)?(.*)$/.exec(text.trim()) ?? [];
  return { quantity: typedNumber(quantity), words };
}

/**
 * What is not found still gets its line, so that the sale cannot go out without it.
 * @param {string} text
 * @returns {Promise<Scan>}
 */
async function lookUp(text) {
  const { quantity, words } = splitQuantity(text);
  const mayBeCode = words.length <= LONGEST_CODE;
  const unknown = { quantity, [mayBeCode && /^\S*\d\S*$/.test(words) ? "code" : "description"]: words };
  try {
    const [product] = mayBeCode ? (await get("products", { code: words })).data : [];
    if (product) return { item: { ...itemOf(product), quantity } };
    return { item: unknown, trouble: unknown.code && `Ningún producto guardado tiene el código ${words}.` };
  } catch (error) {
    return { item: unknown, trouble: `No se pudo buscar «${words}». ${messageOf(error)}` };
  }
}

/** @param {() => Editor | undefined} currentEditor None while a sale is being sent: scans then wait for the next. */
export function scanBox(currentEditor) {
  const control = input("scan", {
    placeholder: "Código de barras, código o nombre",
    "aria-keyshortcuts": "F2",
    // On a phone it would open the keyboard.
    autofocus: !matchMedia("(pointer: coarse)").matches,
  });
  const news = h("p", { class: "hint", role: "status" });
  /** @type {Promise<Scan>[]} */
  const waiting = [];
  let added = Promise.resolve();

  /**
   * @param {Editor} editor
   * @param {Scan} scanned
   */
  function add(editor, { item, trouble }) {
    const row = editor.addLine?.(item);
    if (!row) return;
    if (trouble) row.append(h("p", { class: "unknown danger" }, `${trouble} Complete esta línea, o quítela.`));
    row.addEventListener("input", () => row.querySelector(".unknown")?.remove());
    fill(news, trouble || `Se agregó ${item.quantity} × ${item.description}.`);
    const isTypedName = !item.unit_price && !trouble && document.activeElement === control && !control.value;
    if (isTypedName) controlIn(row, "unit_price")?.focus();
  }

  /** @param {Promise<Scan>} scanned */
  function enqueue(scanned) {
    const editor = currentEditor();
    if (editor) {
      added = added.then(async () => add(editor, await scanned));
    } else if (waiting.length < MOST_WAITING) {
      waiting.push(scanned);
      fill(news, `Productos en espera de la siguiente venta: ${waiting.length}.`);
    } else {
      fill(news, "Ese producto no se agregó: termine primero la venta anterior.");
    }
  }

  /** @param {string} text */
  function scan(text) {
    control.value = "";
    if (splitQuantity(text).words) enqueue(lookUp(text));
  }

  const products = savedSearch("products", describeProduct, (product) => {
    enqueue(Promise.resolve({ item: { ...itemOf(product), quantity: splitQuantity(control.value).quantity } }));
    control.value = "";
  });
  /** @param {string} text */
  const search = async (text) => (splitQuantity(text).words ? products.search(splitQuantity(text).words) : []);
  const element = h("section", { class: "card scan" }, searchField("Producto", control, { ...products, search }), news);
  control.addEventListener("keydown", (event) => event.key === "Enter" && scan(control.value));

  /** @param {Event} submission What was typed with no Enter gets its line, and the new total must be seen first. */
  function addLeftover(submission) {
    if (!currentEditor() || !splitQuantity(control.value).words) return;
    submission.preventDefault();
    submission.stopPropagation();
    scan(control.value);
    toast("Aún no se emitió: faltaba agregar lo escrito en Producto. Revise la venta.", "warning");
  }

  function startNextSale() {
    fill(news);
    for (const scanned of waiting.splice(0)) enqueue(scanned);
  }

  return { element, control, scan, addLeftover, startNextSale, ready: () => added };
}
