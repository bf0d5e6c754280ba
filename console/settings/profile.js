// The issuer's own data, its logo and its options.
import { post } from "../api/posts.js";
import { ENVIRONMENTS } from "../text/names.js";
import { partyAsTyped } from "../ui/catalog_fields.js";
import { checkbox, writeFields } from "../ui/fields.js";
import { logoFields } from "./logo.js";
import { issuerFields, responsibleFields } from "./profile_fields.js";
import { done, panel, settingsForm } from "./widgets.js";

/** @returns {Promise<HTMLElement[]>} What an issuer cannot be without. */
export async function identityPanels(isNew = false) {
  return [
    panel({ title: "Datos del emisor", purpose: "Tal como están registrados en Hacienda. Salen en cada documento." },
      issuerFields(isNew)),
    panel({ title: "Responsable", purpose: "La persona que figura en las invalidaciones y en las contingencias." },
      await responsibleFields()),
  ];
}

/** @type {import("./managed.js").Section} */
export async function profileSection({ managed }) {
  const { profile, environments, account } = managed;
  const mailBoxes = environments.map(({ name }) => checkbox(
    `Enviar cada documento al correo del cliente${account ? "" : ` (${ENVIRONMENTS[name][0]})`}`,
    `/environments/${name}/send_mail`));
  const noMail = account?.can_mail === false ? "Este servidor aún no puede enviar correos." : "";
  const form = settingsForm([
    ...await identityPanels(),
    panel({ title: "Logo", purpose: "Sale en el PDF de cada documento." }, await logoFields(managed, "", profile)),
    panel({ title: "Opciones", purpose: noMail },
      ...mailBoxes, checkbox("No emitir una venta que tenga advertencias", "/strict")),
  ], async (values) => {
    await post(managed.path(), values);
    done("Datos guardados");
  });
  writeFields(form, {
    ...profile,
    issuer: partyAsTyped(profile.issuer),
    environments: Object.fromEntries(environments.map(({ name, sendsMail }) => [name, { send_mail: sendsMail }])),
  });
  return [form];
}
