const PATHS = {
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 5 4 4-4 4m4-4H10a5.5 5.5 0 0 0 0 11h4",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  auto: "M6 6h.01M12 6h.01M18 6h.01M6 12h.01M18 12h.01M6 18h.01M12 18h.01M18 18h.01M12 12h.01",
  erase: "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  add: "M12 5v14M5 12h14",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6m-6 4h4",
  camera: "M3 7.5h4L9 5h6l2 2.5h4V19H3zm9 2a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  share: "m9.5 14.5 5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  keys: "M3 6h18v12H3zm4 4h.01M11 10h.01M15 10h2M8 14h8",
  games: "M4 4h7v7H4zm9 0h7v7h-7zM4 13h7v7H4zm9 0h7v7h-7z",
  solve: "m4 13 5 5L20 6",
  hint: "M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 5 3.5 8z",
  explain: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  blank: "M4 11v5h16v-5",
  colour: "M12 3c4 5 6.5 8 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 11 8 8 12 3z",
  clues: "M4 4h3m3 0h4m3 0h3v3m0 3v4m0 3v3h-3m-3 0h-4m-3 0H4v-3m0-3v-4m0-3V4m4 4h3",
  givens: "M9 8l3-3v14m-3 0h6",
  grid: "M4 4h16v16H4zm5.3 0v16m5.4-16v16M4 9.3h16M4 14.7h16",
  export: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  larger: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20M8 10.5h5M10.5 8v5",
  smaller: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20M8 10.5h5",
  pause: "M9 6v12m6-12v12",
  play: "M8 5v14l11-7z",
  close: "M6 6l12 12M18 6 6 18",
  previous: "m14 6-6 6 6 6",
  next: "m10 6 6 6-6 6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
