// Closing a till: the day by means of payment, what has no seal yet, and a slip to print.
import { get } from "../api/client.js";
import { cashCount } from "../day/cash_count.js";
import { dayFigures, paymentsCard, slipCard, typesCard, unsealedNotice } from "../day/report.js";
import { daysAgo } from "../text/time.js";
import { h } from "../ui/dom.js";
import { field, input, select } from "../ui/fields.js";
import { live } from "../ui/live.js";
import { searchFailure, searchResults } from "../ui/search.js";
import { heading } from "../ui/widgets.js";

const REFRESH_MS = 15_000;

/**
 * @param {Account} account It has only the places that its key may see.
 * @returns {[string, string][]} A value is an establishment, or with a point of sale as in "M001-P001".
 */
function placeOptions({ establishments }) {
  /** @type {[string, string][]} */
  const options = [["", "Todas"]];
  for (const { code, trade_name: name, points_of_sale: points } of establishments) {
    const title = name ? `${code} · ${name}` : code;
    if (points.length > 1 && establishments.length > 1) options.push([code, `${title}, todas sus cajas`]);
    for (const point of points) options.push([`${code}-${point}`, `${title}, caja ${point}`]);
  }
  return options.length > 2 ? options : [["", options[1][1]]];
}

/** @type {import("../app/routes.js").Page} */
export async function dayPage({ account, query }) {
  const date = input("date", { type: "date" });
  const place = select("place", placeOptions(account));
  const cash = cashCount();
  if (!query.get(date.name)) query.set(date.name, daysAgo(0));

  /** @param {TillDay} day */
  const draw = (day) => [
    unsealedNotice(day),
    dayFigures(day),
    h("div", { class: "columns" },
      h("div", { class: "stack" }, paymentsCard(day), typesCard("Por tipo de documento", day.types),
        typesCard("Otros documentos, fuera del total", day.others)),
      slipCard(day)),
  ];

  /** @type {URLSearchParams} */
  let latest;
  /** @param {URLSearchParams} chosen */
  function results(chosen) {
    latest = chosen;
    const [establishment, point = ""] = (chosen.get(place.name) ?? "").split("-");
    async function load() {
      const day = await get("reports/day", { date: chosen.get(date.name) ?? "", establishment, point_of_sale: point });
      if (chosen === latest) cash.follow(day);
      return day;
    }
    return live(load, draw, REFRESH_MS).catch(searchFailure);
  }

  const filters = h("div", { class: "fields day-filters" }, field("Día", date), field("Caja", place));
  return [heading("Cierre de caja"), filters, await searchResults("#/cierre", query, [date, place], results),
    cash.element];
}
