/** Text that a spreadsheet would run. Papa Parse's own pattern misses text with a line break. */
export const FORMULA = /^(\s*[=+\-@]|[\t\r])/;
