import { connect } from "@engine";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { openBoard } from "./board/board";
import "./styles/base.css";
import "./styles/dialogs.css";
import "./styles/grid.css";
import "./styles/artwork.css";
import "./styles/overlay.css";
import "./styles/panel.css";
import "./styles/card.css";
import "./styles/photo.css";
import "./styles/layout.css";

const board = openBoard(
  connect(),
  () => localStorage,
  () => sessionStorage,
);
board.watcher.start();
const root = document.getElementById("root");
// At once, so that the page listens for keys as soon as it has loaded.
if (root) flushSync(() => createRoot(root).render(<App board={board} />));
