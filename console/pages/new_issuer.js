// The guided set-up of an issuer. Once it exists, the address says which it is and at what step.
import { registration } from "../operator/registration.js";
import { stepList } from "../operator/steps.js";
import { certificatesPanel } from "../settings/certificates.js";
import { certificationSection } from "../settings/certification.js";
import { doctorPanel } from "../settings/doctor.js";
import { keysSection } from "../settings/keys.js";
import { hasTestEnvironment, operatedIssuer } from "../settings/managed.js";
import { issuerName } from "../text/names.js";
import { h } from "../ui/dom.js";
import { actions, heading, linkButton, notice } from "../ui/widgets.js";

const STEPS_OF_REGISTRATION = 3;

/** @type {import("../settings/managed.js").Section[]} */
const LATER_STEPS = [
  async ({ managed }) => [doctorPanel(managed, true), certificatesPanel(managed)],
  async (visit) => (hasTestEnvironment(visit.managed) ? certificationSection(visit)
    : [notice("good", "No necesita certificación", ["Este emisor ya está en producción."])]),
  async (visit) => [
    notice("info", "Cree una clave para cada caja", ["Sirve para esta consola y para un programa de caja."]),
    ...await keysSection(visit),
  ],
];

/** @type {import("../app/routes.js").OperatorPage} */
export async function newIssuerPage({ id, query }) {
  if (!id) return [h("div", { class: "stack set-up" }, heading("Nuevo emisor"), await registration())];
  const managed = await operatedIssuer(id);
  /** @param {number} later */
  const numberOf = (later) => String(STEPS_OF_REGISTRATION + later + 1);
  /** @param {number} later */
  const addressOf = (later) => `#/alta/${id}?paso=${numberOf(later)}`;
  const at = Math.max(0, LATER_STEPS.findIndex((_, later) => numberOf(later) === query.get("paso")));
  const [onward, next] = LATER_STEPS[at + 1] ? ["Siguiente paso", addressOf(at + 1)] : ["Terminar", `#/emisores/${id}`];
  return [h("div", { class: "stack set-up" },
    heading(`Alta de ${issuerName(managed.profile)}`),
    stepList(STEPS_OF_REGISTRATION + at),
    ...await LATER_STEPS[at]({ managed, address: addressOf(at), query }),
    actions(linkButton(onward, next, "primary"),
      at > 0 && linkButton("Atrás", addressOf(at - 1))))];
}
