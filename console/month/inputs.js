// The figures that only the accountant knows.
import { post } from "../api/posts.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { decimalInput, field, fieldGroup } from "../ui/fields.js";
import { hint } from "../ui/widgets.js";
import { boxName } from "./tax.js";

const BALANCES = ["110", "164"];
const IMPORTS = ["70", "75", "125", "76", "126", "77", "127"];
const PROPORTIONALITY = ["92", "132", "133", "134"];

/**
 * @param {VatReport} vat
 * @param {() => unknown} refresh
 */
export function openInputs(vat, refresh) {
  /** @param {string} source */
  const boxesFrom = (source) => vat.form.filter((each) => each.source === source).map(({ box }) => box);
  const given = { boxes: boxesFrom("input"), additions: boxesFrom("documents") };
  const others = given.boxes.filter((box) => ![...BALANCES, ...IMPORTS, ...PROPORTIONALITY].includes(box));

  /**
   * A required field is sent even when blank, which is what removes its figure.
   * @param {"boxes" | "additions"} member
   * @param {string[]} boxes
   */
  const fields = (member, boxes) => fieldGroup(...boxes.map((box) => {
    const value = vat.inputs[member][box] ?? "";
    const placeholder = member === "boxes" && !value ? vat.boxes[box] : "";
    const control = decimalInput(`/${member}/${box}`, { value, placeholder, required: true });
    return field(`${box} · ${boxName(vat, box)}`, control, "wide");
  }));
  /**
   * @param {string} title
   * @param {"boxes" | "additions"} member
   * @param {string[]} boxes
   */
  const folded = (title, member, boxes) => h("details", { open: boxes.some((box) => box in vat.inputs[member]) },
    h("summary", {}, title), fields(member, boxes));

  openDialog({
    title: "Cifras que sudte no conoce",
    content: [
      hint("Una casilla en blanco conserva el valor que se ve en gris. Los saldos pasan solos desde un mes cerrado."),
      fields("boxes", BALANCES),
      folded("Importaciones", "boxes", IMPORTS),
      folded("Proporcionalidad", "boxes", PROPORTIONALITY),
      folded("Compensaciones, combustibles, multas y otras", "boxes", others),
      folded("Sumar documentos en papel, o que sudte no tiene", "additions", given.additions),
    ],
    label: "Guardar",
    submit: async (values) => {
      // readFields() takes the numbers of boxes for places in a list.
      await post(`months/${vat.month}`, { boxes: { ...values.boxes }, additions: { ...values.additions } });
      await refresh();
    },
  });
}
