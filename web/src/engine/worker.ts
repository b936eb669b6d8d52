// Runs the package's functions off the page's thread.
import * as floodit from "floodit";
import { inWords } from "../words.js";
import type { Reply, Request } from "./engine.js";

const send = (reply: Reply) => postMessage(reply);

function explain(error: unknown): string {
  if (error instanceof floodit.InputError) {
    return (error.line > 0 ? `line ${error.line}: ` : "") + inWords(error.remark);
  }
  if (error instanceof floodit.NoLevelError) {
    return "no board of that difficulty was found in time; change it, or the size or colours";
  }
  return error instanceof Error ? error.message : String(error);
}

// Compiles the search before anyone waits for it.
floodit.generate({ seed: 0 });

onmessage = ({ data: { id, name, args } }: MessageEvent<Request>) => {
  try {
    if (name === "solve") {
      const onProgress = (progress: floodit.Progress) => send({ id, progress });
      args[1] = { ...(args[1] as object), onProgress };
    }
    send({ id, value: (floodit[name] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    send({
      id,
      error: explain(error),
      remark: error instanceof floodit.InputError ? error.remark : [],
    });
  }
};
