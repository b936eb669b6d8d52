// Keeps the game in the address, so that reloading resumes it and Back returns to the last board.
import { engines, Refusal } from "./engine/engine.js";
import { fragmentOf, type Game, gameOf } from "./game.js";
import { attempt } from "./notice.js";
import type { Session } from "./session.js";
import { inWords } from "./words.js";

/** Safari refuses more than ten changes of address a second. */
const pauseMs = 150;

export function gameInAddress(): Promise<Game> | undefined {
  if (!/^#v\d+\./.test(location.hash)) return undefined;
  return engines.rules.call("read", [location.hash, { format: "link" }]).then(
    ([puzzle]) => gameOf(puzzle!),
    (error: unknown) => {
      // An address has no lines to name.
      throw error instanceof Refusal && error.remark[0] ? new Error(inWords(error.remark)) : error;
    },
  );
}

export function keepInAddress(session: Session, open: (game: Game) => void): void {
  let writing = Promise.resolve();
  let unsaved: Game | undefined;
  let timer = 0;
  let fromAddress: Game | undefined;

  function write(game: Game, how: "pushState" | "replaceState"): void {
    const step = async () => history[how](null, "", await fragmentOf(game));
    // A half-painted board that cannot be played would not open again, so the last good one stays.
    writing = writing.then(step).catch(() => undefined);
  }

  function flush(): void {
    if (unsaved) write(unsaved, "replaceState");
    unsaved = undefined;
    timer = 0;
  }

  session.onChange((change) => {
    if (change !== "opened") {
      unsaved = session.game;
      timer ||= setTimeout(flush, pauseMs);
    } else if (session.game !== fromAddress) {
      flush();
      write(session.game, "pushState");
    }
  });
  onhashchange = () => {
    unsaved = undefined;
    const opening = gameInAddress()?.then((game) => open((fromAddress = game)));
    if (opening) attempt(opening);
  };
  if (!location.hash) write(session.game, "replaceState");
}
