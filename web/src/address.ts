// Keeps the game in the address, so that reloading resumes it and Back returns to the last board.
import { flood, type Game } from "./game.js";
import { fragmentIn, fromFragment, toFragment } from "./link.js";
import { attempt } from "./notice.js";
import type { Session } from "./session.js";

/** Safari refuses more than ten changes of address a second. */
const pauseMs = 150;

export function gameInAddress(): Promise<Game> | undefined {
  const fragment = fragmentIn(location.hash);
  return fragment === undefined ? undefined : fromFragment(fragment);
}

export function keepInAddress(session: Session, open: (game: Game) => void): void {
  let writing = Promise.resolve();
  let unsaved: Game | undefined;
  let timer = 0;
  let fromAddress: Game | undefined;

  function write(game: Game, how: "pushState" | "replaceState"): void {
    const step = async () => {
      await flood(game);
      history[how](null, "", await toFragment(game));
    };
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
