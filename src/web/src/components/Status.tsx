import { type Level, LEVELS } from "../api";
import { puzzleText } from "../game/text";
import { useRating } from "../hooks/useRating";
import type { Store } from "../hooks/useSession";
import { capitalized } from "../notices";
import { Button } from "./Button";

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

/** The mode, and what is known of the puzzle. */
export function Status({ store: { session, dispatch } }: { store: Store }) {
  const { game } = session;
  const rating = useRating(puzzleText(game));
  const givens = game.givens.filter(Boolean).length;
  return (
    <div className="status">
      <div role="group" aria-label="Mode" className="modes">
        {(["edit", "play"] as const).map((mode) => (
          <Button
            key={mode}
            label={capitalized(mode)}
            title={mode === "edit" ? "Type the puzzle's givens" : "Fill in the blanks"}
            aria-pressed={game.mode === mode}
            onClick={() => dispatch({ type: "mode", mode })}
          />
        ))}
      </div>
      <p className="level">
        {rating?.level ? (
          <>
            <Pips level={rating.level} />
            <strong>{capitalized(rating.level)}</strong>
            <span title="The hardest step, on Sudoku Explainer's scale">rated {rating.er?.toFixed(1)}</span>
          </>
        ) : (
          <>
            <strong>{FAULTS[rating?.status ?? ""]}</strong>
            {givens === 1 ? "1 given" : `${givens} givens`}
          </>
        )}
      </p>
    </div>
  );
}
