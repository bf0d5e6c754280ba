// Dates and deadlines, in El Salvador's time and by the server's clock, whatever the device's are.

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const UTC_OFFSET_MS = -6 * 60 * MINUTE_MS;
const MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre".split(" ");

let skewMs = 0;

/** @param {string} serverNow */
export function setClock(serverNow) {
  skewMs = Date.parse(serverNow) - Date.now();
}

/** @param {string} instant */
export const msUntil = (instant) => Date.parse(instant) - Date.now() - skewMs;

/** @param {string} instant */
export const daysUntil = (instant) => msUntil(instant) / DAY_MS;

/** @param {number} days */
export const daysAgo = (days) => {
  return new Date(Date.now() + skewMs + UTC_OFFSET_MS - days * DAY_MS).toISOString().slice(0, 10);
};

/** @param {string} date */
export const monthOf = (date) => date.slice(0, 7);

/**
 * @param {string} month
 * @param {number} step
 */
export function monthAfter(month, step) {
  const first = new Date(`${month}-01T00:00:00Z`);
  first.setUTCMonth(first.getUTCMonth() + step);
  return monthOf(first.toISOString());
}

/** @param {string} month */
export function datesOf(month) {
  const days = (Date.parse(`${monthAfter(month, 1)}-01`) - Date.parse(`${month}-01`)) / DAY_MS;
  return Array.from({ length: days }, (_, day) => `${month}-${String(day + 1).padStart(2, "0")}`);
}

/** @param {string} date */
const monthName = (date) => MONTHS[Number(date.slice(5, 7)) - 1];

/** @param {string} month */
export const monthText = (month) => `${monthName(month)} de ${month.slice(0, 4)}`;

/** @param {string} date "25 dic" */
export const dayText = (date) => `${Number(date.slice(8, 10))} ${monthName(date).slice(0, 3)}`;

/** @param {string} date "25 dic 2026" */
export const dateText = (date) => `${dayText(date)} ${date.slice(0, 4)}`;

/** @param {string} instant The API writes it in El Salvador's time. */
export const instantText = (instant) => `${dateText(instant)}, ${instant.slice(11, 16)}`;

/** @param {string} deadline */
export function timeLeftText(deadline) {
  const minutes = Math.floor(msUntil(deadline) / MINUTE_MS);
  if (minutes < 0) return "plazo vencido";
  if (minutes < 2) return minutes === 1 ? "queda 1 min" : "queda menos de 1 min";
  return minutes < 60 ? `quedan ${minutes} min` : `quedan ${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** As the API writes an instant. */
export const now = () => `${new Date(Date.now() + skewMs + UTC_OFFSET_MS).toISOString().slice(0, 19)}-06:00`;
