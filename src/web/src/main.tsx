import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import "./styles/base.css";
import "./styles/grid.css";
import "./styles/panel.css";
import "./styles/layout.css";

const root = document.getElementById("root");
// At once, so that the page listens for keys as soon as it has loaded.
if (root) flushSync(() => createRoot(root).render(<App />));
