import { heading } from "../ui/widgets.js";

/** @type {import("../app/routes.js").Page} */
export const customersPage = async () => [heading("Clientes")];
