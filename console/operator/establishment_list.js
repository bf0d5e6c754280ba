// The establishments of a new issuer, as many as it has.
import { establishmentFields, hasOwnDetails } from "../settings/profile_fields.js";
import { panel } from "../settings/widgets.js";
import { fill, h } from "../ui/dom.js";
import { announceChange, controlsOf, typedFields, writeFields } from "../ui/fields.js";
import { actions, button } from "../ui/widgets.js";

/** @param {Tree[]} [typed] */
export async function establishmentList(typed = [{ code: "M001", points_of_sale: "P001" }]) {
  const list = h("div", { class: "stack" });
  /** @type {() => Tree[]} */
  const present = () => typedFields(list).establishments;

  /**
   * A field's name holds its place in the list, so all are made again.
   * @param {Tree[]} establishments
   */
  async function draw(establishments) {
    const panels = await Promise.all(establishments.map(async (each, at) => panel({
      title: `Establecimiento ${at + 1}`,
      purpose: at === 0 ? "Use los códigos que asignó Hacienda. Una venta que no diga dónde se hizo irá a este." : "",
      action: establishments.length > 1 &&
        button("Quitar", () => draw(present().filter((_, other) => other !== at)), "destructive"),
    }, await establishmentFields(`/establishments/${at}`, hasOwnDetails(each)))));
    fill(list, ...panels);
    writeFields(list, { establishments });
    announceChange(list);
  }

  async function add() {
    await draw([...present(), { points_of_sale: "P001" }]);
    controlsOf(list.lastElementChild ?? list)[0].focus();
  }

  await draw(typed);
  return [list, actions(button("Añadir otro establecimiento", add))];
}
