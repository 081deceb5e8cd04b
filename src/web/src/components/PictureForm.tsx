// The ways to a picture: a camera or a file. Pasting and dropping work anywhere on the page.
import { useEffect, useRef, useState } from "react";
import type { Board } from "../board/board";
import { pixelsOf } from "../engine/pixels";
import { readFile } from "../hooks/useIncomingPuzzles";
import { Button } from "./Button";

function FileButton({ board, label, capture }: { board: Board; label: string; capture?: "environment" }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={label} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept="image/*"
        capture={capture}
        hidden
        onChange={({ target }) => target.files?.[0] && readFile(board, target.files[0])}
      />
    </>
  );
}

/** The camera is on for as long as this is on show. */
function Viewfinder({ board: { session, commands } }: { board: Board }) {
  const video = useRef<HTMLVideoElement>(null);
  const [camera, setCamera] = useState<"starting" | "on" | "refused">("starting");
  useEffect(() => {
    const stream = navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1920 } });
    stream.then(
      (started) => video.current && (video.current.srcObject = started),
      () => setCamera("refused"),
    );
    const stop = (started: MediaStream) => started.getTracks().forEach((track) => track.stop());
    return () => void stream.then(stop, () => undefined);
  }, []);
  function shoot(frame: HTMLVideoElement) {
    commands.readPicture(Promise.resolve(pixelsOf(frame, frame.videoWidth, frame.videoHeight)));
    session.set({ dialog: null });
  }
  if (camera === "refused") return <p role="alert">There is no camera, or this page may not use it.</p>;
  return (
    <>
      <video ref={video} autoPlay muted playsInline onPlaying={() => setCamera("on")} />
      <Button
        className="primary"
        label="Read this"
        autoFocus
        idle={camera !== "on"}
        onClick={() => video.current && shoot(video.current)}
      />
    </>
  );
}

export function PictureForm({ board }: { board: Board }) {
  const [filming, setFilming] = useState(false);
  // A phone's own camera app focuses better than a page can, and over plain HTTP a page gets no camera.
  const byApp = matchMedia("(pointer: coarse)").matches || !isSecureContext;
  return (
    <form className="picture">
      <p>
        A photo or a screenshot of a classic 9x9 puzzle with printed digits. You can also paste one, or drop it here.
      </p>
      {byApp && <FileButton board={board} label="Take a photo" capture="environment" />}
      {!byApp &&
        (filming ? <Viewfinder board={board} /> : <Button label="Take a photo" onClick={() => setFilming(true)} />)}
      <FileButton board={board} label="Choose a file" />
    </form>
  );
}
