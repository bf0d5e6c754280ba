// Opens the browser's print dialog on a PDF of the API.
import { call } from "./client.js";
import { download } from "./download.js";

/** @param {string} path */
export async function printPdf(path) {
  // A phone cannot print a PDF inside a page. Its own viewer prints the download.
  if (!navigator.pdfViewerEnabled || matchMedia("(pointer: coarse)").matches) return download(path);
  const pdf = await call(path, (response) => response.blob());
  const earlier = /** @type {HTMLIFrameElement | null} */ (document.querySelector("iframe.printing"));
  if (earlier) URL.revokeObjectURL(earlier.src);
  earlier?.remove();
  const frame = Object.assign(document.createElement("iframe"),
    { className: "printing", title: "Impresión", tabIndex: -1, src: URL.createObjectURL(pdf) });
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  // The body is drawn again on each page, which would close the dialog.
  document.documentElement.append(frame);
  await new Promise((resolve) => frame.addEventListener("load", resolve));
  try {
    return frame.contentWindow?.print();
  } catch {
    // Some browsers treat their PDF viewer as another site.
    return download(path);
  } finally {
    // The next scan must reach the page, and not the viewer.
    focused?.focus();
  }
}
