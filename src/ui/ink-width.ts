// The build gives this to Ink in place of string-width. Ink then measures exactly as the views
// did when they fitted the line, and starts without compiling the Unicode emoji tables.
export { widthOf as default } from "../text/width.ts";
