import { type MouseEvent, useEffect, useRef } from "react";
import { doubtsLeft, type Photo } from "../game/photo";
import { viewOf } from "./Artwork";
import { cornerOf } from "./measures";
import type { BoardProps } from "./props";

/** The straightened picture, with the grid's rings and cursor. Where only some rows fit, it follows the cursor. */
export function PhotoView({ board, state: { game, cursor }, photo }: BoardProps & { photo: Photo }) {
  const { plan } = game;
  const { data, width, height } = photo.pixels;
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [x, y] = cornerOf(plan, cursor.cell);
  useEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(new ImageData(data, width, height), 0, 0);
  }, [data, width, height]);
  useEffect(() => {
    const box = frame.current;
    box?.scrollTo(0, (box.scrollHeight * (y + 50)) / (plan.size * 100) - box.clientHeight / 2);
  }, [plan, y]);
  function select({ clientX, clientY, currentTarget }: MouseEvent) {
    const box = currentTarget.getBoundingClientRect();
    const cells = (pixels: number) => Math.floor((pixels / box.width) * plan.size);
    const cell = plan.cellAt([cells(clientY - box.top), cells(clientX - box.left)]);
    if (cell >= 0) board.editor.select(cell);
  }
  return (
    <div ref={frame} className="photo">
      <div role="img" aria-label="The picture, straightened" onClick={select}>
        <canvas ref={canvas} className="layer" width={width} height={height} />
        <svg className="layer" viewBox={viewOf(plan)}>
          {doubtsLeft(photo, game).map((cell) => (
            <circle key={cell} cx={50} cy={50} r={45} transform={`translate(${cornerOf(plan, cell).join()})`} />
          ))}
          <rect x={x} y={y} width={100} height={100} rx={8} />
        </svg>
      </div>
    </div>
  );
}
