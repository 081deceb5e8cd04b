import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "./Button";

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. Submitting a `method="dialog"` form inside closes it. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onPointerDown={(event) => {
        if (event.target === dialog.current) close();
      }}
    >
      <div className="sheet">
        <h2>{title}</h2>
        {children}
        <Button className="ghost close" icon="close" label="Close" bare onClick={close} />
      </div>
    </dialog>
  );
}
