// What an open sale is called on screen.
import { dollars } from "../text/money.js";
import { dotted } from "../text/names.js";
import { instantText } from "../text/time.js";

/** @type {Record<Operation["name"], string>} All are feminine, so that one sentence serves them all. */
const NOUNS = { sale: "venta", refund: "devolución", reissue: "sustitución", correction: "corrección" };

/** @param {OpenSale} sale */
export const nounOf = (sale) => NOUNS[sale.operation.name];

/** @param {OpenSale} sale Its time, its customer and its total. */
export const particularsOf = ({ at, customer, total }) =>
  dotted(instantText(at), customer || "Consumidor final", total && dollars(total));
