// The sales that are open in this browser. A tab holds the one that each of its forms shows. All of them are also in
// localStorage, where they outlive the tab and the session. docs/console-sales.md tells the whole story.
import { onDisk } from "../api/disk.js";
import { newKey } from "../api/posts.js";
import { stored } from "../api/storage.js";
import { msUntil, now } from "../text/time.js";
import { pathOf } from "../ui/navigation.js";

const DAY_MS = 24 * 60 * 60_000;
const UNSENT_MS = 7 * DAY_MS;
const MOST_UNSENT = 30;
// No request stays on its way for this long.
const ABANDONED_MS = DAY_MS / 24;

/** Emits "change" when a sale is left, or learns its outcome. */
export const openSales = new EventTarget();

export const notifyOpenSales = () => openSales.dispatchEvent(new Event("change"));

/** @type {{sale: OpenSale, form: HTMLElement} | undefined} The sale that was sent last. */
let onScreen;

export class SaleStore {
  constructor() {
    /** @type {Stored<OpenSale>} By slot. */
    this.tab = stored(sessionStorage, "form");
    /** @type {Stored<OpenSale>} By key. */
    this.browser = stored(localStorage, "sale");
    /** A copy of those that were sent. */
    this.disk = onDisk("sale");
  }

  /** Brings back the requests that a browser forgot when it died. */
  async recover() {
    for (const sale of await this.disk.all()) {
      if (!this.browser.get(sale.key)?.attempt) this.browser.set(sale.key, sale);
    }
  }

  /**
   * The tab's sale in that form, or else a new one.
   * @param {string} slot
   * @param {Operation} operation
   * @returns {OpenSale}
   */
  open(slot, operation) {
    const sale = { key: newKey(), slot, operation, at: now(), ...this.tab.get(slot), page: location.hash };
    return sale.attempt ? sale : { ...sale, operation };
  }

  /** @param {OpenSale} sale What was typed. What a duplicated tab may have sent under its key is kept. */
  saveTyped(sale) {
    const earlier = this.browser.get(sale.key);
    this.tab.set(sale.slot, sale);
    this.browser.set(sale.key, earlier?.attempt ? { ...earlier, values: sale.values } : sale);
  }

  /**
   * From now on its form opens with another sale.
   * @param {OpenSale} sale
   * @param {HTMLElement} [form] The one that is sending it.
   */
  setAside(sale, form) {
    if (form) onScreen = { sale, form };
    if (this.tab.get(sale.slot)?.key === sale.key) this.tab.remove(sale.slot);
  }

  /** @param {OpenSale} sale Its form opens with it again. */
  takeUp(sale) {
    this.tab.set(sale.slot, sale);
  }

  /** @param {OpenSale} sale */
  save(sale) {
    this.browser.set(sale.key, sale);
    return sale.attempt ? this.disk.set(sale.key, sale) : this.disk.remove(sale.key);
  }

  /**
   * @param {OpenSale} sale
   * @param {TaxDocument} document
   */
  settle({ key }, document) {
    // Another tab may have shown it meanwhile.
    const sale = this.browser.get(key);
    if (sale) this.save({ ...sale, document });
    notifyOpenSales();
  }

  /** @param {OpenSale} sale */
  forget(sale) {
    this.setAside(sale);
    this.browser.remove(sale.key);
    this.disk.remove(sale.key);
  }

  /** Those that no form of this tab holds, the latest first. One that was sent never expires by itself. */
  left() {
    /** @param {OpenSale} sale One that was sent must be told of on every other page. */
    const isHeld = ({ attempt, page }) => !attempt || pathOf(page) === pathOf(location.hash);
    const held = this.tab.all().filter(isHeld).map(({ key }) => key);
    if (onScreen?.form.isConnected && onScreen.sale.page === location.hash) held.push(onScreen.sale.key);
    const sales = this.browser.all().filter(({ key }) => !held.includes(key)).sort((a, b) => b.at.localeCompare(a.at));
    const expired = [
      ...sales.filter((sale) => !sale.attempt).filter(({ at }, n) => n >= MOST_UNSENT || msUntil(at) < -UNSENT_MS),
      ...sales.filter(({ abandonedAt: at, document }) => at && !document && msUntil(at) < -ABANDONED_MS),
    ];
    for (const sale of expired) this.forget(sale);
    return sales.filter((sale) => !expired.includes(sale));
  }
}
