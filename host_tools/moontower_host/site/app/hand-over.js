// Gives the player a file without leaving the page. Every page of a site loads this.
//
// An app on an iPhone's home screen has no Back button, and shows a PDF, a text or a download in
// place of the app. So there a file goes to the share sheet, which can print it or save it.

import { tr } from "./words.js";

const PAGE = /(\/|\.html)$/;
const needsSheet = () => Boolean(navigator.standalone && navigator.share);

/** Resolves to false if the player turns the file down. */
export async function handOver(file) {
  if (needsSheet()) {
    try {
      await navigator.share({ files: [file] });
    } catch (error) {
      if (error.name !== "AbortError") {
        alert(tr("%(name)s could not be shared. Tap it again.", { name: file.name }));
      }
      return false;
    }
  } else {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
  }
  return true;
}

// The sheet opens only just after a tap. If the file was too slow for that, the next tap has it.
const fetched = new Map();

async function fetchFile(address, name) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const data = await response.blob();
  return new File([data], name, { type: data.type });
}

addEventListener("click", async (event) => {
  const link = event.target.closest?.("a[href]");
  if (link?.origin !== location.origin || PAGE.test(link.pathname)) return;
  // Elsewhere it is a download, since an app's built-in browser may have no way back either.
  link.toggleAttribute("download", true);
  if (!needsSheet()) return;
  event.preventDefault();
  const name = link.download || decodeURIComponent(link.pathname.split("/").pop());
  try {
    if (!fetched.has(link.href)) fetched.set(link.href, await fetchFile(link.href, name));
  } catch {
    return alert(tr("%(name)s needs a connection.", { name }));
  }
  handOver(fetched.get(link.href));
});
