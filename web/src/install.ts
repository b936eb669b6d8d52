// The page's side of ../service-worker.

/** Makes the site work offline. Where a browser cannot, or may not, it still works online. */
export function install(): void {
  const register = async () => navigator.serviceWorker.register("service-worker.js");
  register().catch(() => {});
}

function contentOf(form: FormData | undefined): File | string {
  const file = form?.get("file");
  if (file instanceof File && file.size > 0) return file;
  // An app may give a link as text, as a link, or as both.
  const [text = "", link = ""] = ["text", "link"].map((name) => form?.get(name) ?? "") as string[];
  const both = text.includes(link) ? text : text ? `${text}\n${link}` : link;
  return both.trim() && both;
}

/** What the share sheet brought for this load, once. A share that came empty gives "". */
export async function takeShared(): Promise<File | string | undefined> {
  if (location.search !== "?shared") return undefined;
  const address = new URL("?shared", location.href).href;
  history.replaceState(history.state, "", location.pathname + location.hash);

  // Plain HTTP has no caches.
  if (!isSecureContext) return "";
  const stored = await caches.match(address, { cacheName: address });
  const form = await stored?.formData().catch(() => undefined);
  await caches.delete(address);
  return contentOf(form);
}
