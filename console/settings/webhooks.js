// The addresses that sudte tells of each document's outcome.
import { get, remove } from "../api/client.js";
import { post } from "../api/posts.js";
import { instantText } from "../text/time.js";
import { field, input } from "../ui/fields.js";
import { badge, button, linkButton } from "../ui/widgets.js";
import { deliveriesPanel, EVENTS } from "./deliveries.js";
import { showSecrets } from "./secrets.js";
import { choices, confirmation, done, panel, row, rows, settingsDialog, strong } from "./widgets.js";

/** @param {{secret: string}} webhook */
const showSecret = ({ secret }) =>
  showSecrets("Secreto del webhook", [{ label: "Con él, su programa comprueba que el aviso viene de sudte", secret }]);

function openNewWebhook() {
  const address = input("/url", { type: "url", placeholder: "https://", required: true });
  const events = choices("Avisar cuando un documento…", Object.entries(EVENTS), () => true);
  settingsDialog({
    title: "Nuevo webhook",
    content: [field("Dirección", address), events.element],
    label: "Crear el webhook",
    async save({ url }) {
      const chosen = events.read();
      if (chosen.length === 0) throw new Error("Marque al menos un aviso.");
      // With no list it also gets the kinds that a later gateway adds.
      const isAll = chosen.length === Object.keys(EVENTS).length;
      showSecret(await post("webhooks", isAll ? { url } : { url, events: chosen }));
    },
  });
}

/** @param {Webhook} webhook */
function changeButtons({ id, url, disabled_at: disabled }) {
  const path = `webhooks/${id}`;
  return [
    disabled && button("Encender", () => post(`${path}/enable`).then(() => done("Webhook encendido")), "primary"),
    button("Cambiar el secreto", () => confirmation({
      title: "Cambiar el secreto",
      consequence: "El secreto actual seguirá valiendo 24 horas. Ponga el nuevo en su programa antes de que pasen.",
      label: "Crear otro secreto",
      submit: () => post(`${path}/rotate`).then(showSecret),
    })),
    button("Quitar", () => confirmation({
      title: "Quitar el webhook",
      consequence: `${url} ya no recibirá avisos, tampoco los que estén por reintentarse.`,
      label: "Quitar el webhook",
      submit: () => remove(path).then(() => done("Webhook quitado")),
    }), "destructive"),
  ];
}

/**
 * @param {Webhook} webhook
 * @returns {[string, import("../text/names.js").Tone]}
 */
function stateOf({ disabled_at: disabled, failing_since: failing }) {
  if (disabled) return ["Apagado", "danger"];
  return failing ? [`Falla desde el ${instantText(failing)}`, "warning"] : ["Activo", "good"];
}

/** @param {Webhook} webhook */
function eventsText({ events }) {
  return events ? `Cuando un documento: ${events.map((type) => EVENTS[type] ?? type).join(", ")}.` : "Recibe todo.";
}

/** @type {import("./managed.js").Section} */
export async function webhooksSection({ managed, address, query }) {
  /** @type {List<Webhook>} */
  const { data } = await get("webhooks", { limit: "100" });
  const mayChange = managed.allows("POST", "webhooks");
  const chosen = data.find(({ id }) => id === query.get("webhook"));
  const list = (chosen ? [chosen] : data).map((webhook) =>
    row([strong(webhook.url), badge(stateOf(webhook))], [eventsText(webhook)],
      !chosen && linkButton("Entregas", `${address}&webhook=${webhook.id}`),
      ...(mayChange ? changeButtons(webhook) : [])));
  return [
    panel({
      title: "Webhooks",
      purpose: "Avisos automáticos a otro programa, como su tienda en línea. La consola no los necesita.",
      action: chosen ? linkButton("Ver todos", address)
        : mayChange && button("Nuevo webhook", openNewWebhook, "primary"),
    }, rows(list, "No hay ningún webhook.")),
    chosen && await deliveriesPanel(chosen, mayChange && !chosen.disabled_at, address, query),
  ];
}
