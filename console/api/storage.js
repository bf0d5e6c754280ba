// What the browser remembers for one environment of one account. It never holds the API key.

let scope = "operator";

/** @param {Account | undefined} account None for an operator. Call it before any page is drawn. */
export function setStorageScope(account) {
  scope = account ? `${account.id}/${account.environment}` : "operator";
}

/** @param {string} kind */
export const prefixOf = (kind) => `sudte.${kind}/${scope}/`;

/**
 * Named values, bound to the present scope: an answer that comes after another key signed in still finds its own.
 * @template T
 * @param {Storage} storage localStorage outlives the browser; sessionStorage is one tab's.
 * @param {string} kind
 * @returns {Stored<T>}
 */
export function stored(storage, kind) {
  const prefix = prefixOf(kind);
  /** @param {string} name */
  const get = (name) => JSON.parse(storage.getItem(prefix + name) ?? "null") ?? undefined;
  return {
    get,
    set(name, value) {
      try {
        storage.setItem(prefix + name, JSON.stringify(value));
      } catch {
        throw new Error("El navegador no tiene espacio para recordar esta operación, y por eso no se envió.");
      }
    },
    remove: (name) => storage.removeItem(prefix + name),
    all: () => Object.keys(storage).flatMap((key) => (key.startsWith(prefix) && get(key.slice(prefix.length))) || []),
  };
}

/** @returns {Stored<any>} This device's habits, such as its till. */
export const preferences = () => stored(localStorage, "preference");
