import { heading } from "../ui/widgets.js";

/** @type {import("../app/routes.js").Page} */
export const productsPage = async () => [heading("Productos")];
