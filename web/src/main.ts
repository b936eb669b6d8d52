import { BoardView } from "./board/view.js";
import { setUpEarlierGames } from "./dialogs/earlier.js";
import { deal, setUpNewDialog } from "./dialogs/new.js";
import { setUpRereading } from "./dialogs/reread.js";
import { setUpRulesDialog } from "./dialogs/rules.js";
import { setUpShareDialog } from "./dialogs/share.js";
import { byId, closeDialogs, showDialog } from "./dom.js";
import { guardDoubleTaps } from "./double-tap.js";
import { engines } from "./engine/engine.js";
import { rescueFocus } from "./focus.js";
import { install, takeShared } from "./install.js";
import { Intake } from "./intake.js";
import { Keeper, workInAddress } from "./keeping/address.js";
import { type Kept, shelvedGames, shelveLoneGame } from "./keeping/shelf.js";
import { recoverStep } from "./keeping/steps.js";
import { setUpKeys } from "./keys.js";
import { finishLoading, loadSolver } from "./loading.js";
import { setUpMenu, setUpSettings } from "./menu.js";
import { attempt, notify } from "./notice.js";
import { setUpDoubts } from "./panels/doubts.js";
import { EditPanel } from "./panels/edit.js";
import { PlayPanel } from "./panels/play.js";
import { SolvePanel } from "./panels/solve.js";
import { Tabs } from "./panels/tabs.js";
import { freshWork, Session } from "./session.js";
import { sentence } from "./words.js";

async function firstWork(): Promise<Kept> {
  shelveLoneGame();
  const [latest] = shelvedGames();
  const linked = await workInAddress().catch((error: unknown) =>
    notify(`${sentence(error)} Here is ${latest ? "your last" : "a new"} board.`),
  );
  return linked ?? latest ?? { work: freshWork(await deal(), "play") };
}

async function start(): Promise<void> {
  recoverStep();
  const view = new BoardView();
  setUpSettings(view);
  await loadSolver();
  const shared = await takeShared();
  const first = await firstWork();
  // The last board's answer must not pass for that of one which is yet to be read, or never came.
  const hidesAnswer = (shared === "" || shared instanceof File) && first.work.mode === "solve";
  const session = new Session(hidesAnswer ? { ...first.work, mode: "play" } : first.work);
  session.onChange(() => notify());
  const keeper = new Keeper(session, first);
  const tabs = new Tabs(session, view, {
    play: new PlayPanel(session, view),
    solve: new SolvePanel(session, view),
    edit: new EditPanel(session, view),
  });
  const intake = new Intake(session);

  byId("edit-solve").onclick = () => tabs.select("solve");
  // A dialog is about the board that it was opened on.
  addEventListener("popstate", () => closeDialogs());
  for (const button of document.querySelectorAll<HTMLElement>("[data-close]")) {
    button.onclick = () => button.closest("dialog")!.close();
  }
  setUpDoubts(session);
  setUpMenu(keeper);
  setUpEarlierGames(keeper);
  setUpNewDialog(session);
  setUpRulesDialog(session);
  setUpRereading(session);
  setUpShareDialog(session);
  setUpKeys(tabs);
  guardDoubleTaps();
  rescueFocus();
  finishLoading();
  if (shared) intake.receive(shared);
  if (shared === "") showDialog(byId("unshared-dialog"));
  engines.search.start();
  install();
}

attempt(start());
