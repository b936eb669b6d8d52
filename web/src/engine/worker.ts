// Runs the package's functions off the page's thread.
import * as floodit from "floodit";
import { inWords } from "../words.js";
import type { Reply, Request } from "./engine.js";

const send = (reply: Reply) => postMessage(reply);

const remarkOf = (error: unknown) => (error as { remark?: floodit.Remark }).remark ?? [];

function explain(error: unknown): string {
  if (error instanceof floodit.NoLevelError) {
    return "no board of that difficulty was found in time; change it, or the size or colours";
  }
  const line = error instanceof floodit.InputError && error.line > 0 ? `line ${error.line}: ` : "";
  return line + (inWords(remarkOf(error)) || (error as Error).message);
}

/** Also compiles the search before anyone waits for it. */
function runsHere(): boolean {
  try {
    return floodit.generate({ seed: 0 }).length > 0;
  } catch {
    return false;
  }
}

const usable = runsHere();

/** Which argument holds the options, in each function that the page gives a board of its own. */
const optionsAt: Partial<Record<Request["name"], number>> = {
  read: 1,
  solve: 1,
  hint: 1,
  review: 1,
  rate: 1,
  play: 2,
  write: 2,
};

onmessage = ({ data: { id, name, args } }: MessageEvent<Request>) => {
  try {
    if (!usable) {
      throw new Error("the solver needs a browser with WebAssembly SIMD and exceptions");
    }
    const at = optionsAt[name];
    // The user has settled what that board is, however odd its colours may look.
    if (at && Object.hasOwn(args[0] as object, "grid"))
      args[at] = { ...(args[at] as object), guess: true };
    if (name === "solve") {
      const onProgress = (progress: floodit.Progress) => send({ id, progress });
      args[1] = { ...(args[1] as object), onProgress };
    }
    send({ id, value: (floodit[name] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    send({ id, error: explain(error), remark: remarkOf(error) });
  }
};
