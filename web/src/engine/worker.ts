// Runs the package's functions off the page's thread.
import * as floodit from "floodit";
import type { Reply, Request } from "./engine.js";

const send = (reply: Reply) => postMessage(reply);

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
    send({ id, error: error instanceof Error ? error.message : String(error) });
  }
};
