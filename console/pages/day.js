import { heading } from "../ui/widgets.js";

/** @type {import("../app/routes.js").Page} */
export const dayPage = async () => [heading("Cierre de caja")];
