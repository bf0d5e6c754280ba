// The choice of an establishment, and of one of its tills.
import { dotted } from "../text/names.js";
import { field, select, setOptions } from "../ui/fields.js";

/**
 * @param {Establishment[]} establishments
 * @param {boolean} [offersAll] Whether either may be left unchosen.
 */
export function placeFields(establishments, offersAll = false) {
  /** @type {(all: string, options: [string, string][]) => [string, string][]} */
  const offer = (all, options) => (offersAll ? [["", all], ...options] : options);
  const establishment = select("/establishment",
    offer("Todos", establishments.map(({ code, trade_name: name }) => [code, dotted(code, name)])));
  const point = select("/point_of_sale", []);
  function follow() {
    const points = establishments.find(({ code }) => code === establishment.value)?.points_of_sale ?? [];
    setOptions(point, offer("Todas", points.map((code) => [code, code])));
  }
  establishment.addEventListener("change", follow);
  follow();
  return [field("Establecimiento", establishment), field("Caja", point)];
}
