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

/**
 * Half up.
 * @param {string} amount
 * @param {number} places Two or more. Zeros past the cents are dropped.
 */
export function rounded(amount, places) {
  const { sign, whole, fraction } = partsOf(amount);
  const units = (BigInt(whole + fraction.padEnd(places + 1, "0").slice(0, places + 1)) + 5n) / 10n;
  const digits = String(units).padStart(places + 1, "0");
  return withCents(`${sign}${digits.slice(0, -places)}.${digits.slice(-places).replace(/0+$/, "")}`);
}

/** @param {string} price One that was stripped of its IVA has eight decimals, which nobody typed. */
export function priceText(price) {
  const { whole, fraction } = partsOf(price);
  return dollars(rounded(price, fraction.length <= 4 || (isZero(whole) && fraction.startsWith("0")) ? 4 : 2));
}

/** @param {string} text "$1,234.50" and "5,65" give "1234.50" and "5.65". "1,234" could be either, and is left. */
export function typedNumber(text) {
  const bare = text.replace(/^\$\s*/, "").replace(/^\./, "0.");
  if (/^\d+,\d{1,2}$/.test(bare)) return bare.replace(",", ".");
  return /^\d{1,3}(,\d{3})+\.\d+$/.test(bare) ? bare.replaceAll(",", "") : bare;
}

/** @param {string} text */
export const isMoney = (text) => /^\d+(\.\d{0,2})?$/.test(text);
