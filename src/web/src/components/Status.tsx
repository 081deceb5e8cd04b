import { capitalized, clockText } from "../board/notices";
import { isUnderWay, type State } from "../board/session";
import { type Level, LEVELS, type Survey } from "../game/findings";
import { MODES } from "../game/game";
import { Button } from "./Button";
import type { BoardProps } from "./props";

const ABOUT = { edit: "Type the puzzle's givens", play: "Fill in the blanks", set: "Make a puzzle, with any rules" };
const FAULTS: Record<string, string> = { multiple: "Several solutions", unsolvable: "Unsolvable" };

export function Pips({ level }: { level: Level }) {
  return (
    <span className="pips" aria-hidden="true">
      {LEVELS.map((each, index) => (
        <i key={each} data-on={index <= LEVELS.indexOf(level)} />
      ))}
    </span>
  );
}

export function solutionsText({ count, complete, state }: Survey): string {
  if (count === undefined) return state === "stopped" ? "Not counted" : "Counting…";
  if (count < 2) return count === 0 ? "No solution" : "One solution";
  return `${count.toLocaleString("en")}${complete ? "" : "+"} solutions`;
}

function Standing({ state: { game, findings } }: { state: State }) {
  const { rating, survey } = findings;
  const givens = game.givens.filter(Boolean).length;
  if (survey)
    return (
      <strong aria-live="polite" data-count={survey.count}>
        {solutionsText(survey)}
      </strong>
    );
  if (!rating?.level) {
    return (
      <>
        <strong>{FAULTS[rating?.status ?? ""]}</strong>
        <span>{givens === 1 ? "1 given" : `${givens} givens`}</span>
      </>
    );
  }
  return (
    <>
      <Pips level={rating.level} />
      <strong>{capitalized(rating.level)}</strong>
      {typeof rating.er === "number" && (
        <span className="rated" title="The hardest step, on Sudoku Explainer's scale">
          rated {rating.er.toFixed(1)}
        </span>
      )}
    </>
  );
}

/** The mode, what is known of the puzzle, and the clock. */
export function Status({ board: { editor }, state }: BoardProps) {
  const { game, paused, played, zoom } = state;
  return (
    <div className="status">
      <div role="group" aria-label="Mode" className="modes">
        {MODES.map((mode) => (
          <Button
            key={mode}
            label={capitalized(mode)}
            title={ABOUT[mode]}
            aria-pressed={game.mode === mode}
            onClick={() => editor.setMode(mode)}
          />
        ))}
      </div>
      {state.unsaved && (
        <p role="alert" className="unsaved">
          <strong>Not being saved:</strong> storage is full or blocked
        </p>
      )}
      <p className="level" hidden={state.unsaved}>
        <Standing state={state} />
      </p>
      {(zoom > 1 || !game.plan.classic) && (
        <Button
          className="ghost zoom"
          icon={zoom > 1 ? "smaller" : "larger"}
          label={zoom > 1 ? "Zoom out" : "Zoom in"}
          bare
          onClick={editor.toggleZoom}
        />
      )}
      {game.mode !== "set" && (
        <Button
          className="ghost clock"
          icon={paused ? "play" : "pause"}
          label={clockText(played)}
          aria-label={`${paused ? "Resume" : "Pause"}, ${clockText(played)}`}
          idle={!paused && !isUnderWay(game)}
          onClick={editor.togglePause}
        />
      )}
    </div>
  );
}
