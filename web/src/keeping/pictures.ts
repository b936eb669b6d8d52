// The latest screenshots, kept on the device so that a reload still has them.
import { newName } from "./storage.js";

interface Kept {
  type: string;
  /** Safari's private windows store no blobs. */
  bytes: ArrayBuffer;
}

const mostKept = 8;
/** Also serves where storage is blocked. */
const ofThisVisit = new Map<string, Blob>();

function done<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error!);
  });
}

async function shelf(): Promise<IDBObjectStore> {
  const opening = indexedDB.open("floodit", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
  return (await done(opening)).transaction("pictures", "readwrite").objectStore("pictures");
}

async function store(id: string, file: Blob): Promise<void> {
  const kept: Kept = { type: file.type, bytes: await file.arrayBuffer() };
  const pictures = await shelf();
  pictures.put(kept, id);
  for (const old of (await done(pictures.getAllKeys())).slice(0, -mostKept)) pictures.delete(old);
}

async function fetchStored(id: string): Promise<Blob | undefined> {
  const kept = await done((await shelf()).get(id) as IDBRequest<Kept | undefined>);
  return kept && new Blob([kept.bytes], kept);
}

/** Returns the picture's name. */
export async function keepPicture(file: Blob): Promise<string> {
  const id = newName();
  ofThisVisit.set(id, file);
  await store(id, file).catch(() => undefined);
  return id;
}

export async function keptPicture(id: string): Promise<Blob | undefined> {
  return ofThisVisit.get(id) ?? fetchStored(id).catch(() => undefined);
}
