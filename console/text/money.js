// Amounts are decimal strings, and sums are made in whole cents. No amount is ever a float.

/**
 * @param {string} amount
 * @returns {{sign: string, whole: string, fraction: string}} The fraction has two digits or more.
 */
function partsOf(amount) {
  const [whole, fraction = ""] = amount.replace("-", "").split(".");
  return { sign: amount.startsWith("-") ? "-" : "", whole, fraction: fraction.padEnd(2, "0") };
}

/** @param {string} digits */
export const grouped = (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ",");

/** @param {string} amount Of two decimals at most, as the API's totals are. */
export function centsOf(amount) {
  const { sign, whole, fraction } = partsOf(amount);
  return BigInt(sign + whole + fraction);
}

/** @param {bigint} cents */
export function amountOf(cents) {
  const digits = String(cents < 0n ? -cents : cents).padStart(3, "0");
  return `${cents < 0n ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** @param {Totals[]} rows */
export function sumOf(rows) {
  return {
    documents: rows.reduce((count, row) => count + row.documents, 0),
    total: amountOf(rows.reduce((cents, row) => cents + centsOf(row.total), 0n)),
  };
}

/** @param {string | null | undefined} amount */
export const isZero = (amount) => !/[1-9]/.test(amount ?? "");

/** @param {string} amount "8.5" gives "8.50". */
export function withCents(amount) {
  const { sign, whole, fraction } = partsOf(amount);
  return `${sign}${whole}.${fraction}`;
}

/** @param {string} amount "-1234.5" gives "-$1,234.50". Further decimals are kept. */
export function dollars(amount) {
  const { sign, whole, fraction } = partsOf(amount);
  return `${sign}$${grouped(whole)}.${fraction}`;
}
