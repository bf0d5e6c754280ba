// A part of a page that keeps itself up to date.
import { messageOf } from "../api/client.js";
import { fill, h } from "./dom.js";
import { notice } from "./widgets.js";

/**
 * Loads again every so often, while it is on a visible page. It is drawn again only when its data has changed, so
 * that focus and selection survive.
 * @template T
 * @param {() => Promise<T>} load
 * @param {(data: T, refresh: () => Promise<void>) => import("./dom.js").Child[]} draw
 * @param {number} [everyMs]
 */
export async function live(load, draw, everyMs = 3000) {
  const trouble = h("div", { class: "stack" });
  const content = h("div", { class: "stack" });
  const element = h("div", { class: "stack" }, trouble, content);
  let drawn = "";
  let latest = 0;

  async function show() {
    const thisLoad = ++latest;
    const data = await load();
    if (thisLoad !== latest) return;
    fill(trouble);
    const state = JSON.stringify(data);
    if (state !== drawn) fill(content, ...draw(data, refresh));
    drawn = state;
  }

  async function refresh() {
    await show().catch((error) => fill(trouble, notice("warning", "Estos datos no están al día", [messageOf(error)])));
  }

  async function tick() {
    if (!element.isConnected) return;
    if (!document.hidden) await refresh();
    setTimeout(tick, everyMs);
  }

  await show();
  setTimeout(tick, everyMs);
  return element;
}
