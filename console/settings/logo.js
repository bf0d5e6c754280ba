// The logo of the PDFs: the present one, and the fields that change it.
import { call } from "../api/client.js";
import { h } from "../ui/dom.js";
import { checkbox, field, fieldGroup } from "../ui/fields.js";
import { hint } from "../ui/widgets.js";
import { fileInput } from "./reading.js";

/**
 * @param {import("./managed.js").Managed} managed
 * @param {string} pointer Of what has the logo.
 * @param {{has_logo: boolean, code?: string}} [holder] The issuer, or an establishment.
 */
export async function logoFields({ account }, pointer, holder) {
  const picture = h("img", { class: "logo", alt: "Logo", hidden: true });
  /** @param {Blob | undefined} image One that is no picture stays hidden, and the gateway says why it will not do. */
  function show(image) {
    picture.hidden = true;
    URL.revokeObjectURL(picture.src);
    if (image) picture.src = URL.createObjectURL(image);
  }
  picture.addEventListener("load", () => (picture.hidden = false));
  const chooser = fileInput(`${pointer}/logo_base64`, "image/png,image/jpeg");
  chooser.addEventListener("change", () => show(chooser.files?.[0]));
  if (account && holder?.has_logo) {
    const path = holder.code ? `account/logo?establishment=${holder.code}` : "account/logo";
    show(await call(path, (response) => response.blob()));
  }
  const file = field(holder?.has_logo ? "Cambiar el logo" : "Logo", chooser, "wide");
  file.append(hint("PNG o JPEG, de hasta 512 KB y 2,000 píxeles por lado."));
  return fieldGroup(picture, file, holder?.has_logo && checkbox("Quitar el logo", `${pointer}/remove_logo`));
}
