// A link cannot carry the Authorization header, so a file is fetched and then handed to the browser.
import { call } from "./client.js";

const BLOB_LIFETIME_MS = 60_000;

/** @param {Response} response */
async function fileOf(response) {
  const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  return new File([await response.blob()], name ?? "");
}

/** @param {string} path */
export async function download(path) {
  // No timeout: a month's archive may take minutes.
  const file = await call(path, fileOf, { signal: null });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_LIFETIME_MS);
}
