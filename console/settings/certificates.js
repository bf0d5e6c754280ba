// The certificate and the passwords of each environment. They can be replaced, and never read.
import { post } from "../api/posts.js";
import { certificateTrouble } from "../text/health.js";
import { ENVIRONMENTS } from "../text/names.js";
import { dateText } from "../text/time.js";
import { field, fieldGroup } from "../ui/fields.js";
import { badge, button, hint } from "../ui/widgets.js";
import { doctorPanel } from "./doctor.js";
import { BOTH_ENVIRONMENTS } from "./managed.js";
import { faultAt, fileInput, passwordInput } from "./reading.js";
import { showOwnerKeys } from "./secrets.js";
import { done, panel, row, rows, settingsDialog, strong } from "./widgets.js";

/** @typedef {import("./managed.js").Managed} Managed */

/** @param {Environment} name */
export function credentialFields(name) {
  const pointer = `/environments/${name}`;
  const apiPassword = field("Contraseña de la API de Hacienda", passwordInput(`${pointer}/api_password`), "wide");
  apiPassword.append(hint("No es la contraseña con que se entra al sitio web de Hacienda."));
  return fieldGroup(
    field("Certificado (archivo .crt)", fileInput(`${pointer}/certificate_xml`, ".crt,.xml"), "full"),
    field("Contraseña del certificado", passwordInput(`${pointer}/certificate_password`), "wide"),
    apiPassword);
}

/**
 * @param {Managed} managed
 * @param {Environment} name
 * @param {boolean} isNew
 */
function openCredentials(managed, name, isNew) {
  settingsDialog({
    title: `Certificado de ${ENVIRONMENTS[name][0].toLowerCase()}`,
    content: [
      !isNew && hint("Lo que deje en blanco se conserva. Un certificado nuevo va con su contraseña."),
      credentialFields(name),
    ],
    label: "Guardar",
    async save(values) {
      if (!values.environments) {
        throw faultAt(`/environments/${name}/certificate_xml`, "Elija el certificado, o escriba una contraseña.");
      }
      if (!showOwnerKeys(await post(managed.path(), values))) done("Credenciales guardadas");
    },
  });
}

/**
 * @param {Managed} managed
 * @param {Environment} name
 */
function environmentRow(managed, name) {
  const title = strong(ENVIRONMENTS[name][0]);
  const present = managed.environments.find((each) => each.name === name);
  const open = () => openCredentials(managed, name, !present);
  if (!present) return row([title], ["Aún no tiene certificado."], button("Añadir certificado", open));
  const trouble = certificateTrouble(present.expiry);
  const expiry = present.expiry ? `Vence el ${dateText(present.expiry)}.` : "El certificado no dice cuándo vence.";
  return row([title, badge(trouble || ["Vigente", "good"])], [!trouble && expiry],
    button("Renovar o cambiar", open, trouble ? "primary" : ""));
}

/** @param {Managed} managed */
export function certificatesPanel(managed) {
  const names = managed.account ? [managed.account.environment] : BOTH_ENVIRONMENTS;
  return panel({ title: "Certificados", purpose: "Con ellos se firma cada documento. Hacienda da uno por ambiente." },
    rows(names.map((name) => environmentRow(managed, name)), ""));
}

/** @type {import("./managed.js").Section} */
export const certificatesSection = async ({ managed }) => [certificatesPanel(managed), doctorPanel(managed)];
