// One document: its status, what can be done to it, its content, files and history.
import { documentPath, get } from "../api/client.js";
import { documentActions } from "../document/actions.js";
import { contentCard } from "../document/content.js";
import { deliveryCard } from "../document/delivery.js";
import { filesCard } from "../document/files.js";
import { loadOriginals, loadRelatives, relativesCard, replacedNotice } from "../document/relatives.js";
import { statusNotices } from "../document/status_notices.js";
import { timelineCard } from "../document/timeline.js";
import { unansweredNotices } from "../sale/open_notices.js";
import { documentName } from "../text/names.js";
import { instantText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { card, facts, heading, statusBadge } from "../ui/widgets.js";

/** @param {string | null} text */
const code = (text) => text && h("code", {}, text);

/** @param {string | null | undefined} id */
const linkTo = (id) => id && h("a", { href: `#/documentos/${id}` }, code(id));

/** @param {TaxDocument} doc */
function identityCard(doc) {
  return card("Identificación", facts([
    ["Emisión", instantText(doc.issued_at)],
    ["Establecimiento y punto de venta", `${doc.establishment} · ${doc.point_of_sale}`],
    ["Número de control", code(doc.control_number)],
    ["Código de generación", code(doc.generation_code)],
    ["Sello de recepción", code(doc.seal)],
    ["Origen", doc.origin === "imported" && "Importado de otro sistema"],
    ["Referencia", doc.external_id],
    ["Id", code(doc.id)],
    ["Revisión", doc.revision > 1 && String(doc.revision)],
    ["Reemplaza a", linkTo(doc.replaces)],
    ["Reemplazado por", linkTo(doc.replaced_by ?? doc.invalidation?.replacement_id)],
    ...Object.entries(doc.metadata ?? {}),
  ]));
}

/** @type {import("../app/routes.js").Page} */
export async function documentPage({ account, id }) {
  // A document may have 2,000 lines, and only changes with the revision.
  let content = { revision: 0, figures: /** @type {Figures} */ ({}), originals: /** @type {TaxDocument[]} */ ([]) };
  /** @type {import("../document/relatives.js").Relatives} */
  let relatives = { adjustments: [], hasRemainder: true };

  async function load() {
    /** @type {[TaxDocument, List<TimelineEntry>]} */
    const [doc, timeline] = await Promise.all([get(documentPath(id)), get(`${documentPath(id)}/timeline`)]);
    if (doc.revision !== content.revision) {
      const figures = await get(`${documentPath(id)}/figures`);
      content = { revision: doc.revision, figures, originals: await loadOriginals(figures) };
    }
    relatives = await loadRelatives(doc, account, relatives);
    return { doc, timeline, relatives };
  }

  return [await live(load, ({ doc, timeline }, refresh) => [
    heading(documentName(doc), statusBadge(doc.status),
      documentActions(doc, content.figures, relatives, account, refresh)),
    ...unansweredNotices(documentPath(doc.id)),
    ...statusNotices(doc, content.figures),
    replacedNotice(doc, relatives),
    h("div", { class: "columns" },
      h("div", { class: "stack" },
        contentCard(content.figures),
        relativesCard("Documento que ajusta", content.originals),
        relativesCard("Notas y devoluciones", relatives.adjustments),
        identityCard(doc)),
      h("div", { class: "stack" },
        deliveryCard(doc, content.figures, account),
        filesCard(doc, content.figures),
        timelineCard(id, timeline))),
  ])];
}
