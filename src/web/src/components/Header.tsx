import { useLayoutEffect, useState } from "react";
import type { Commands } from "../hooks/useCommands";
import type { Store } from "../hooks/useSession";
import logo from "../icon.svg";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { KeyList, LevelChoice, PasteForm } from "./Forms";

export function Header({ store, commands }: { store: Store; commands: Commands }) {
  const [open, setOpen] = useState<"New puzzle" | "Paste a puzzle" | "Keyboard" | null>(null);
  const { theme } = store.preferences;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  /** Switching back follows the system again. */
  function switchTheme() {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const other = system === "dark" ? "light" : "dark";
    store.prefer({ theme: theme === other ? "system" : other });
  }

  return (
    <header>
      <h1>
        <img src={logo} alt="" />
        Pencilmark
      </h1>
      <Button
        className="ghost"
        icon="add"
        label="New"
        aria-label="New puzzle"
        aria-busy={store.pending === "generate"}
        onClick={() => setOpen("New puzzle")}
      />
      <Button
        className="ghost optional"
        icon="paste"
        label="Paste"
        aria-busy={store.pending === "read"}
        onClick={() => setOpen("Paste a puzzle")}
      />
      <Button
        className="ghost optional"
        icon="share"
        label="Share"
        idle={!store.session.game.givens.some(Boolean)}
        onClick={commands.share}
      />
      <Button className="ghost wide-only" icon="keys" label="Keyboard" bare onClick={() => setOpen("Keyboard")} />
      <Button className="ghost" icon="theme" label="Light or dark" bare onClick={switchTheme} />
      {open && (
        <Dialog key={open} title={open} onClose={() => setOpen(null)}>
          {open === "New puzzle" && <LevelChoice onChoose={commands.generate} />}
          {open === "Paste a puzzle" && <PasteForm onRead={commands.read} />}
          {open === "Keyboard" && <KeyList />}
        </Dialog>
      )}
    </header>
  );
}
