// One issuer, for an operator: how it is doing, its settings, and suspending it.
import { get } from "../api/client.js";
import { post } from "../api/posts.js";
import { healthBadge, troubleList } from "../operator/health.js";
import { doctorPanel } from "../settings/doctor.js";
import { operatedIssuer } from "../settings/managed.js";
import { sections } from "../settings/sections.js";
import { confirmation, done, panel } from "../settings/widgets.js";
import { ENVIRONMENTS, issuerName, nitText } from "../text/names.js";
import { dateText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { button, facts, heading, hint, notice } from "../ui/widgets.js";

const REFRESH_MS = 10_000;

/** @type {import("../settings/managed.js").Section} */
async function healthSection({ managed }) {
  /** @type {() => Promise<IssuerAccount>} */
  const load = () => get(managed.path());
  return [await live(load, (account) => {
    const troubles = troubleList(account);
    return [panel({ title: "Estado" },
      troubles || notice("good", "Todo en orden"),
      troubles && hint("Un operador no ve los documentos. El dueño los atiende en su página de inicio; para hacerlo " +
        "usted, cree una clave en «Claves» y abra la consola con ella."),
      facts([
        ["Razón social", account.issuer.name],
        ["NIT", nitText(account.issuer.nit)],
        ["Alta", dateText(account.created_at)],
        ["Ambientes", managed.environments.map(({ name }) => ENVIRONMENTS[name][0]).join(" y ")],
        ["Identificador", h("code", {}, account.id)],
      ]))];
  }, REFRESH_MS), doctorPanel(managed)];
}

/** @param {import("../settings/managed.js").Managed} managed */
function suspensionButton({ profile, path }) {
  if (profile.suspended_at) {
    return button("Reactivar", () => post(path("resume")).then(() => done("El emisor ya puede emitir")), "primary");
  }
  return button("Suspender", () => confirmation({
    title: `Suspender a ${issuerName(profile)}`,
    consequence: "Sus cajas dejarán de emitir de inmediato. Podrá consultar y exportar sus documentos, y los " +
      "pendientes terminarán de enviarse. Puede reactivarlo cuando quiera.",
    label: "Suspender al emisor",
    submit: () => post(path("suspend")).then(() => done("Emisor suspendido")),
  }), "destructive");
}

/** @type {import("../app/routes.js").OperatorPage} */
export async function issuerPage({ id, query }) {
  const managed = await operatedIssuer(id);
  const { profile } = managed;
  return [
    heading(issuerName(profile), healthBadge(profile), suspensionButton(managed)),
    profile.suspended_at &&
      notice("neutral", `Suspendido desde el ${dateText(profile.suspended_at)}`, ["No puede emitir documentos."]),
    await sections(managed, `#/emisores/${id}`, query, { name: "estado", label: "Estado", draw: healthSection }),
  ];
}
