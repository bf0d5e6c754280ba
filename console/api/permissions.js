// What the key may do. The gateway decides in the end; this only spares the user what would be refused.

/**
 * @param {Account} account
 * @param {string} route As OpenAPI writes it: "POST /v1/documents/{id}/refund".
 */
export const may = (account, route) => account.key.routes.includes(route);
