import { heading } from "../ui/widgets.js";

/** @type {import("../app/routes.js").Page} */
export const sheetsPage = async () => [heading("Hojas de ventas")];
