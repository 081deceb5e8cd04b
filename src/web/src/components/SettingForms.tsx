// The dialogs of Set. Their tools and switches all come from the engine's table of kinds.
import { useEffect, useState } from "react";
import { capitalized, sentence } from "../board/notices";
import { asking, causeOf, type Engine } from "../engine/api";
import { choiceOf } from "../game/choices";
import type { Kind } from "../game/findings";
import type { Game } from "../game/game";
import { documentOf } from "../game/text";
import { Sample } from "./Artwork";
import { Button } from "./Button";
import { copy } from "./clipboard";
import { GridSelect } from "./Forms";
import { Icon } from "./Icon";
import type { BoardProps } from "./props";

const SHELVES: Record<string, readonly Kind["shape"][]> = {
  Areas: ["area", "clone"],
  Lines: ["line", "arrow"],
  "Between cells": ["pair", "corner"],
  "In a cell": ["cell"],
  "Outside the grid": ["outside", "diagonal"],
};

const WAITING = <p>The list of rules has not come yet.</p>;

export function ClueChoice({ board: { setter }, state: { findings, tool } }: BoardProps) {
  const { kinds } = findings;
  if (!kinds) return WAITING;
  const toolFor = (kind: Kind) => (
    <button
      key={kind.keyword}
      title={kind.sentence}
      aria-pressed={typeof tool === "object" && tool.keyword === kind.keyword}
      onClick={() => setter.take(kind)}
    >
      <Sample picture={kind.sample} view={kind.sample.view} height={34} />
      {capitalized(kind.name)}
    </button>
  );
  return (
    <form method="dialog">
      {Object.entries(SHELVES).map(([name, shapes]) => (
        <fieldset key={name} className="kinds">
          <legend>{name}</legend>
          {shapes.includes("area") && (
            <button aria-pressed={tool === "regions"} onClick={() => setter.take("regions")}>
              <Icon name="grid" />
              Regions
            </button>
          )}
          {kinds.filter(({ allowed, shape }) => allowed && shapes.includes(shape)).map(toolFor)}
        </fieldset>
      ))}
    </form>
  );
}

export function GridForm({ board: { setter }, state: { game, findings, id } }: BoardProps) {
  const { outline } = game.plan;
  const words = { title: "Title", author: "Author", prose: "Further words" } as const;
  return (
    <form method="dialog">
      <div className="choices">
        <GridSelect name={choiceOf(outline)?.name} onChoose={setter.start} />
        <Button label="Usual boxes" title="Undo every change of the regions" onClick={setter.resetRegions} />
      </div>
      <small>Another size starts another draft. This one stays under Games.</small>
      <fieldset className="switches">
        <legend>Rules of the whole grid</legend>
        {findings.kinds
          ?.filter(({ allowed, shape }) => allowed && shape === "grid")
          .map((kind) => (
            <Button
              key={kind.keyword}
              label={capitalized(kind.name)}
              title={kind.sentence}
              aria-pressed={outline.rules.some((rule) => rule.kind === kind.keyword)}
              onClick={() => setter.toggle(kind)}
            />
          )) ?? WAITING}
      </fieldset>
      {(["title", "author", "prose"] as const).map((member) => {
        const Field = member === "prose" ? "textarea" : "input";
        return (
          <label key={member + id}>
            {words[member]}
            <Field defaultValue={outline[member]} onBlur={({ target }) => setter.describe(member, target.value)} />
          </label>
        );
      })}
      <Button type="submit" className="primary" label="Done" />
    </form>
  );
}

const FORMS = { sudokupad: "SudokuPad", fpuzzles: "f-puzzles", typed: "Typed", svg: "SVG" };
type Form = keyof typeof FORMS;
type Written = { readonly form: Form; readonly text?: string; readonly fault?: string };

function useWritten(engine: Engine, game: Game, form: Form): Written | undefined {
  const [written, setWritten] = useState<Written>();
  useEffect(() => {
    const request = new AbortController();
    const [ask, puzzle] = [asking(engine, request.signal), documentOf(game)];
    ask("draw", { puzzle, diagonals: "lines", ...(form === "svg" ? { svg: true } : { text: form }) }).then(
      (reply) => setWritten({ form, text: reply.svg ?? reply.text, fault: causeOf(reply) || undefined }),
      (error: unknown) => request.signal.aborted || setWritten({ form, fault: (error as Error).message }),
    );
    return () => request.abort();
  }, [engine, game, form]);
  return written?.form === form ? written : undefined;
}

function save(name: string, text: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([text])),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function ExportForm({ board, state: { game } }: BoardProps) {
  const [form, setForm] = useState<Form>("sudokupad");
  const [copied, setCopied] = useState<{ text: string; done: boolean }>();
  const { text = "", fault } = useWritten(board.commands.engine, game, form) ?? {};
  const news = copied?.text === text && (copied.done ? "Copied." : "Select the text above and copy it.");
  return (
    <form className="paste">
      <div role="group" aria-label="Form" className="modes">
        {(Object.keys(FORMS) as Form[]).map((each) => (
          <Button key={each} label={FORMS[each]} aria-pressed={each === form} onClick={() => setForm(each)} />
        ))}
      </div>
      <textarea aria-label="The puzzle" rows={8} readOnly value={text} onFocus={({ target }) => target.select()} />
      <p role="alert" data-tone={fault && "bad"}>
        {fault ? sentence(fault) : text ? news : "Writing it…"}
      </p>
      <div className="choices">
        <Button
          className="primary"
          label="Copy"
          idle={!text}
          onClick={() => void copy(text).then((done) => setCopied({ text, done }))}
        />
        <Button
          label="Save"
          idle={!text}
          onClick={() => save(`${game.plan.outline.title ?? "puzzle"}.${form === "svg" ? "svg" : "txt"}`, text)}
        />
      </div>
    </form>
  );
}
