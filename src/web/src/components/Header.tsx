import { useLayoutEffect } from "react";
import { notice } from "../board/notices";
import type { Session, State } from "../board/session";
import { hasPuzzle } from "../game/game";
import { linkTo } from "../game/links";
import logo from "../icon.svg";
import { Button } from "./Button";
import { copy } from "./clipboard";
import type { BoardProps } from "./props";

async function share(session: Session) {
  const link = await linkTo(session.state.game, location.href);
  const about = "It opens this puzzle, without your entries.";
  const news = (await copy(link)) ? notice("good", "Link copied", about) : notice("plain", "Copy this link", about);
  session.set({ view: { ...news, link } });
}

export function Header({ board: { session }, state }: BoardProps) {
  const { theme } = state.preferences;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  /** Switching back follows the system again. */
  function switchTheme() {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const other = system === "dark" ? "light" : "dark";
    session.prefer({ theme: theme === other ? "system" : other });
  }

  const opens = (dialog: State["dialog"]) => () => session.set({ dialog });
  return (
    <header>
      <h1>
        <img src={logo} alt="" />
        <span>Pencilmark</span>
      </h1>
      <Button
        className="ghost"
        icon="add"
        label="New"
        aria-label="New puzzle"
        aria-busy={state.pending?.task === "generate"}
        onClick={opens("new")}
      />
      <Button className="ghost" icon="games" label="Games" onClick={opens("games")} />
      <Button
        className="ghost optional"
        icon="paste"
        label="Paste"
        aria-busy={state.pending?.task === "read"}
        onClick={opens("paste")}
      />
      <Button
        className="ghost optional"
        icon="camera"
        label="Picture"
        aria-busy={state.pending?.task === "scan"}
        onClick={opens("picture")}
      />
      <Button
        className="ghost optional"
        icon="share"
        label="Share"
        idle={!hasPuzzle(state.game)}
        onClick={() => void share(session)}
      />
      <Button className="ghost wide-only" icon="keys" label="Keyboard" bare onClick={opens("keys")} />
      <Button className="ghost" icon="theme" label="Light or dark" bare onClick={switchTheme} />
    </header>
  );
}
