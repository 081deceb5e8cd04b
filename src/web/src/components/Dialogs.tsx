import { useState } from "react";
import { messageOf } from "../board/notices";
import { Dialog } from "./Dialog";
import { KeyList, NewForm, PasteForm, useOrder } from "./Forms";
import { Games } from "./Games";
import { PictureForm } from "./PictureForm";
import type { BoardProps } from "./props";
import { ClueChoice, ExportForm, GridForm } from "./SettingForms";

const TITLES = {
  new: "New puzzle",
  paste: "Paste a puzzle",
  picture: "Read a picture",
  games: "Your games",
  keys: "Keyboard",
  clues: "Choose a clue",
  grid: "The grid",
  export: "Export",
};

export function Dialogs({ board, state }: BoardProps) {
  const { session, commands } = board;
  const { dialog } = state;
  // Kept here, so that closing the dialog does not discard it either.
  const [pasted, setPasted] = useState("");
  const [tried, setTried] = useState(false);
  const [order, setOrder] = useOrder();
  if (!dialog) return null;

  function close() {
    setTried(false);
    if (session.state.dialog === dialog) session.set({ dialog: null });
  }
  function read() {
    setTried(true);
    session.set({ view: null });
    commands.read(pasted, () => {
      setPasted("");
      close();
    });
  }
  const message = tried && (state.view ?? state.pending?.slow) ? messageOf(state, commands.engine.name) : null;
  const holdUp = message?.kind === "notice" ? message : null;
  return (
    <Dialog key={dialog} title={TITLES[dialog]} onClose={close}>
      {dialog === "new" && <NewForm {...{ board, order }} onChange={setOrder} />}
      {dialog === "paste" && <PasteForm text={pasted} holdUp={holdUp} onChange={setPasted} onRead={read} />}
      {dialog === "picture" && <PictureForm board={board} />}
      {dialog === "games" && <Games board={board} open={state.id} />}
      {dialog === "keys" && <KeyList />}
      {dialog === "clues" && <ClueChoice {...{ board, state }} />}
      {dialog === "grid" && <GridForm {...{ board, state }} />}
      {dialog === "export" && <ExportForm {...{ board, state }} />}
    </Dialog>
  );
}
