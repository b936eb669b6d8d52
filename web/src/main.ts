import { gameInAddress, keepInAddress } from "./address.js";
import { loadTilings } from "./board/geometry.js";
import { BoardView } from "./board/view.js";
import { deal, setUpNewDialog } from "./dialogs/new.js";
import { setUpOpening } from "./dialogs/open.js";
import { setUpShareDialog } from "./dialogs/share.js";
import { byId } from "./dom.js";
import type { Game, Open } from "./game.js";
import { setUpKeys } from "./keys.js";
import { attempt, notify } from "./notice.js";
import { EditPanel } from "./panels/edit.js";
import { PlayPanel } from "./panels/play.js";
import { ScreenshotReader } from "./panels/screenshot.js";
import { SolvePanel } from "./panels/solve.js";
import { Tabs } from "./panels/tabs.js";
import { Session } from "./session.js";
import { setUpSettings } from "./settings.js";
import { sentence } from "./words.js";

async function firstGame(): Promise<Game> {
  try {
    return await (gameInAddress() ?? deal());
  } catch (error) {
    notify(`${sentence(error)} Here is a new board.`);
    return deal();
  }
}

async function start(): Promise<void> {
  const view = new BoardView(await loadTilings());
  setUpSettings(view);
  const session = new Session(await firstGame());
  const tabs = new Tabs({
    play: new PlayPanel(session, view),
    solve: new SolvePanel(session, view),
    edit: new EditPanel(session, view),
  });
  const open: Open = (game, notice = "", mode) => {
    notify(notice);
    screenshots.hide();
    session.set(game, "opened");
    if (mode && mode !== tabs.mode) tabs.select(mode);
  };
  const screenshots = new ScreenshotReader(open, () => tabs.select("edit"));

  session.onChange(() => tabs.panel.show());
  view.onPick = (cell, dragged) => tabs.panel.pick(cell, dragged);
  byId("edit-solve").onclick = () => {
    notify();
    tabs.select("solve");
    byId("solve-tab").focus();
  };
  for (const button of document.querySelectorAll<HTMLElement>("[data-close]")) {
    button.onclick = () => button.closest("dialog")!.close();
  }
  setUpNewDialog(open);
  setUpOpening(open, screenshots);
  setUpShareDialog(session);
  setUpKeys(tabs);
  keepInAddress(session, open);
  tabs.select("play");
}

attempt(start());
