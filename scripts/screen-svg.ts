import type { IBufferCell, Terminal } from "@xterm/headless";

const CELL_WIDTH = 9;
const CELL_HEIGHT = 18;
const MARGIN = 12;
const EIGHTHS = "▁▂▃▄▅▆▇█";

export interface Theme {
  readonly background: string;
  readonly foreground: string;
  /** Black, red, green, yellow, blue, magenta, cyan. */
  readonly palette: readonly string[];
}

export const DARK: Theme = {
  background: "#16181d",
  foreground: "#d8dee9",
  palette: ["#000", "#f2777a", "#8fd18f", "#fc6", "#69c", "#c9c", "#6cc"],
};

function cellSvg(cell: IBufferCell, x: number, y: number, theme: Theme): string {
  const character = cell.getChars().trim();
  if (!character) return "";
  const colour = cell.isFgDefault() ? "" : ` fill="${theme.palette[cell.getFgColor()]}"`;
  const style = `${colour}${cell.isDim() ? ' opacity=".6"' : ""}${cell.isBold() ? ' font-weight="bold"' : ""}`;
  // Drawn as shapes, since fonts leave gaps between block characters.
  const height = ((EIGHTHS.indexOf(character) + 1) * CELL_HEIGHT) / 8;
  if (height > 0) {
    return `<rect x="${x}" y="${y + CELL_HEIGHT - height}" width="${CELL_WIDTH}" height="${height}"${style}/>`;
  }
  const text = character.replace(/[<>&]/g, (special) => `&#${special.charCodeAt(0)};`);
  return `<text x="${x}" y="${y + CELL_HEIGHT - 4}"${style}>${text}</text>`;
}

/** A picture of what the terminal shows, cell by cell. */
export function screenSvg({ buffer, cols, rows }: Terminal, theme = DARK): string {
  const lines = Array.from({ length: rows }, (_, row) => {
    const line = buffer.active.getLine(row)!;
    return Array.from({ length: cols }, (_cell, column) =>
      cellSvg(
        line.getCell(column)!,
        MARGIN + column * CELL_WIDTH,
        MARGIN + row * CELL_HEIGHT,
        theme,
      ),
    ).join("");
  });
  const size = `width="${cols * CELL_WIDTH + 2 * MARGIN}" height="${rows * CELL_HEIGHT + 2 * MARGIN}"`;
  const font = `font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font} fill="${theme.foreground}">`,
    `<rect ${size} rx="8" fill="${theme.background}"/>`,
    ...lines,
    "</svg>\n",
  ].join("\n");
}
