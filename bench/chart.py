"""Draws docs/performance.svg from the first table of docs/performance.md."""

import math
from html import escape
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
WIDTH, LABELS, DECADE, PITCH, TOP = 900, 500, 125, 36, 34


def x_of(ratio: float) -> float:
    return round(LABELS + DECADE * (math.log10(ratio) + 0.7), 1)


def rows() -> list[list[str]]:
    section = (DOCS / "performance.md").read_text().split("## Against peers")[1]
    lines = section.strip().split("\n\n")[0].splitlines()[2:]
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


def text(x: float, y: float, words: str, look: str = "") -> str:
    return f'<text x="{x}" y="{y}" {look}>{escape(words)}</text>'


def main() -> None:
    table = rows()
    height = TOP + PITCH * len(table) + 10
    parts = [f'<rect width="{WIDTH}" height="{height}" rx="10" fill="#fbfaf7"/>']
    for mark in (1, 10, 100):
        parts.append(f'<path d="M{x_of(mark)} {TOP - 6}V{height - 10}" stroke="#b9b3a4"/>')
        label = "as fast as the peer" if mark == 1 else f"{mark} times"
        parts.append(text(x_of(mark), TOP - 12, label, 'text-anchor="middle"'))
    for index, (work, peer, _, _, ratio) in enumerate(table):
        y = TOP + PITCH * index
        left, right = sorted((x_of(1), x_of(float(ratio))))
        parts += [
            text(16, y + 14, work),
            text(16, y + 29, f"against {peer}", 'font-size="12" fill="#646c78"'),
            f'<path d="M{left} {y + 16}H{right}" stroke="#0b7a85" stroke-width="18"/>',
            text(right + 6, y + 21, ratio, 'font-weight="bold"'),
        ]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" '
        'font-family="sans-serif" font-size="14" fill="#1e232b">'
    )
    (DOCS / "performance.svg").write_text("\n".join([opening, *parts, "</svg>\n"]))


if __name__ == "__main__":
    main()
