"""Results as a Markdown table and an SVG chart."""

import statistics
from html import escape

from timing import Trial
from workloads import Race

HEADER = (
    "| Work | Program | Puzzles | Fastest | Median | Puzzles/s | Time ratio, fastest | median |\n"
    "|---|---|--:|--:|--:|--:|--:|--:|"
)


def fastest(trial: Trial) -> float:
    return min(trial.seconds) / trial.count


def median(trial: Trial) -> float:
    return statistics.median(trial.seconds) / trial.count


def figure(value: float) -> str:
    """At least three significant digits."""
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def duration(seconds: float) -> str:
    return f"{figure(seconds * 1e6)} µs" if seconds < 1e-3 else f"{figure(seconds * 1e3)} ms"


def rows(race: Race) -> str:
    first = race.trials[0]
    lines = []
    for trial in race.trials:
        cells = [race.title if trial is first else "", trial.program.name, f"{trial.count:,}"]
        cells += [duration(fastest(trial)), duration(median(trial)), figure(1 / fastest(trial))]
        cells += [f"{figure(measure(trial) / measure(first))}x" for measure in (fastest, median)]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def chart(races: list[Race]) -> str:
    """A group of bars for each race, scaled to its quickest program. It reads on a light or a dark page."""
    width, left, span, step = 720, 170, 430, 20
    y = 28
    parts = [f'<text x="16" y="{y}" font-size="15" font-weight="600">Puzzles a second</text>']
    for race in races:
        y += 30
        parts.append(f'<text x="16" y="{y}" font-weight="600">{escape(race.title)}</text>')
        best = min(map(fastest, race.trials))
        for trial in race.trials:
            y += step
            length = max(1.0, span * best / fastest(trial))
            colour = "#2563eb" if trial.program.name.startswith("pencilmark") else "#a3adbb"
            parts += [
                f'<text x="{left - 8}" y="{y}" text-anchor="end">{escape(trial.program.name)}</text>',
                f'<rect x="{left}" y="{y - 12}" width="{length:.1f}" height="15" rx="2" fill="{colour}"/>',
                f'<text x="{left + length + 6:.1f}" y="{y}">{figure(1 / fastest(trial))}</text>',
            ]
    height = y + 20
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
            f'height="{height}" role="img" font-family="sans-serif" font-size="13" fill="#1f2937">',
            "<title>Puzzles a second, by workload and program</title>",
            f'<rect width="{width}" height="{height}" rx="8" fill="#fff"/>',
            *parts,
            "</svg>\n",
        ]
    )
