// An issuer as its settings see it, so that its owner and an operator share every form.
import { get } from "../api/client.js";
import { may } from "../api/permissions.js";

/**
 * @typedef {object} Managed
 * @property {Profile} profile
 * @property {{name: Environment, expiry: string | null, sendsMail: boolean}[]} environments Those that the key has.
 * @property {Account} [account] The signed-in one. An operator has none.
 * @property {(part?: string) => string} path Of the issuer in the API, or of a part of it such as "keys".
 * @property {(method: string, part?: string) => boolean} allows
 */

/** @typedef {{managed: Managed, address: string, query: URLSearchParams}} SectionVisit */
/** @typedef {(visit: SectionVisit) => Promise<import("../ui/dom.js").Child[]>} Section */

/** @type {Environment[]} */
export const BOTH_ENVIRONMENTS = ["test", "production"];

/**
 * @param {Account} account
 * @returns {Managed}
 */
export function ownIssuer(account) {
  const path = (part = "") => (/^(keys|audit|webhooks)/.test(part) ? part : `account${part && "/"}${part}`);
  return {
    profile: account,
    environments: [{ name: account.environment, expiry: account.certificate_expires_at, sendsMail: account.send_mail }],
    account,
    path,
    allows: (method, part) => may(account, `${method} /v1/${path(part)}`),
  };
}

/**
 * @param {string} id
 * @returns {Promise<Managed & {profile: IssuerAccount}>}
 */
export async function operatedIssuer(id) {
  const path = (part = "") => `accounts/${id}${part && "/"}${part}`;
  /** @type {IssuerAccount} */
  const profile = await get(path());
  const environments = BOTH_ENVIRONMENTS.flatMap((name) => {
    const health = profile.health[name];
    return health ? [{ name, expiry: health.certificate_expires_at, sendsMail: profile.send_mail[name] }] : [];
  });
  return { profile, environments, path, allows: (_, part) => part !== "webhooks" };
}

/** @param {Managed} managed */
export const hasTestEnvironment = ({ environments }) => environments.some(({ name }) => name === "test");
