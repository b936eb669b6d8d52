// The page's side of ../service-worker.

/** Makes the site work offline. Where a browser cannot, or may not, it still works online. */
export function install(): void {
  const register = async () => navigator.serviceWorker.register("service-worker.js");
  register().catch(() => {});
}

/** What the share sheet brought for this load, once. */
export async function takeShared(): Promise<File | string | undefined> {
  if (location.search !== "?shared") return undefined;
  const address = new URL("?shared", location.href).href;
  history.replaceState(history.state, "", location.pathname + location.hash);

  // Plain HTTP has no caches.
  if (!isSecureContext) return undefined;
  const form = await (await caches.match(address, { cacheName: address }))?.formData();
  await caches.delete(address);
  const file = form?.get("file");
  if (file instanceof File && file.name) return file;
  // An app may give a link as text, as a link, or as both.
  const [text = "", link = ""] = ["text", "link"].map((name) => form?.get(name) ?? "") as string[];
  return (text.includes(link) ? text : text ? `${text}\n${link}` : link) || undefined;
}
