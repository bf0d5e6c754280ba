// The first three steps of a set-up. They end in the one request that creates the issuer.
import { get, Problem } from "../api/client.js";
import { post } from "../api/posts.js";
import { credentialFields } from "../settings/certificates.js";
import { identityPanels } from "../settings/profile.js";
import { faultAt, readSettings } from "../settings/reading.js";
import { showOwnerKeys } from "../settings/secrets.js";
import { panel } from "../settings/widgets.js";
import { issuerName } from "../text/names.js";
import { fill, h } from "../ui/dom.js";
import { showFaults } from "../ui/faults.js";
import { typedFields, writeFields } from "../ui/fields.js";
import { postForm } from "../ui/form.js";
import { replaceAddress, revisit } from "../ui/navigation.js";
import { button, linkButton, notice } from "../ui/widgets.js";
import { forgetDraft, keepDraft, loadDraft } from "./draft.js";
import { establishmentList } from "./establishment_list.js";
import { stepList } from "./steps.js";

const LAST_STEP = 2;

/** @param {Fault} fault */
function stepOf({ pointer }) {
  if (/^\/(issuer|responsible)/.test(pointer)) return 0;
  return pointer.startsWith("/establishments") ? 1 : LAST_STEP;
}

/**
 * It may be this very set-up's, if a reload lost the answer.
 * @param {string} nit As it was typed.
 */
async function registeredNotice(nit = "") {
  const digits = nit.replace(/\D/g, "");
  /** @type {IssuerAccount[]} */
  const found = digits ? (await get("accounts", { q: digits })).data : [];
  const account = found.find(({ issuer }) => issuer.nit === digits);
  return account && notice("warning", `Ese NIT ya está registrado: es ${issuerName(account)}`, [],
    linkButton("Ver el emisor", `#/emisores/${account.id}`), linkButton("Seguir con su alta", `#/alta/${account.id}`));
}

function credentialPanels() {
  return [
    panel({ title: "Ambiente de pruebas", purpose: "Hacienda lo da primero. Un emisor ya certificado puede omitirlo." },
      credentialFields("test")),
    h("details", { class: "card" }, h("summary", {}, "Ya tiene el ambiente de producción"),
      credentialFields("production")),
  ];
}

/** The steps share one page, so that going back to mend a field keeps the certificate and its passwords. */
export async function registration() {
  const draft = loadDraft();
  const steps = [await identityPanels(true), await establishmentList(draft.typed.establishments), credentialPanels()]
    .map((content) => h("div", { class: "stack" }, ...content));
  writeFields(steps[0], draft.typed);
  const notices = h("div", { class: "stack", role: "alert" }, await registeredNotice(draft.typed.issuer?.nit));
  const page = h("div", { class: "stack" });
  let step = draft.step;
  // Never the last step, which has the passwords.
  const keep = () => keepDraft({ step, typed: { ...typedFields(steps[0]), ...typedFields(steps[1]) } });

  /** @param {Tree} values */
  async function create(values) {
    if (!values.environments) throw faultAt("/environments/test/certificate_xml", "Elija el archivo del certificado.");
    /** @type {SavedAccount} */
    const account = await post("accounts", values);
    forgetDraft();
    replaceAddress(`#/alta/${account.id}`);
    if (!showOwnerKeys(account)) revisit();
  }

  /**
   * With no environment the gateway creates nothing, and still names every wrong field.
   * @param {Tree} values
   */
  async function check(values) {
    await post("accounts", values).catch((error) => {
      if (!(error instanceof Problem) || error.faults.length === 0) throw error;
      if (error.faults.some((fault) => stepOf(fault) <= step)) throw error;
    });
    show(step + 1);
  }

  async function submit() {
    const values = Object.assign({}, ...await Promise.all(steps.slice(0, step + 1).map(readSettings)));
    const existing = await registeredNotice(values.issuer.nit);
    fill(notices, existing);
    try {
      if (existing) throw faultAt("/issuer/nit", "Ya hay un emisor con este NIT.");
      await (step === LAST_STEP ? create(values) : check(values));
    } catch (error) {
      if (!(error instanceof Problem) || error.faults.length === 0) throw error;
      const first = Math.min(...error.faults.map(stepOf));
      error.faults = error.faults.filter((fault) => stepOf(fault) === first);
      if (first === step) throw error;
      const form = show(first);
      fill(notices, showFaults(form, error));
    }
  }

  /** @param {number} next */
  function show(next) {
    step = next;
    steps[step].removeAttribute("inert");
    const form = postForm({
      fields: steps[step],
      label: step === LAST_STEP ? "Crear el emisor" : "Continuar",
      cancel: step > 0 && button("Atrás", () => show(step - 1)),
      submit,
    });
    fill(page, stepList(step), notices, form);
    keep();
    if (page.isConnected) steps[step].querySelector("input")?.focus();
    scrollTo(0, 0);
    return form;
  }

  for (const event of ["input", "change"]) page.addEventListener(event, keep);
  show(step);
  return page;
}
