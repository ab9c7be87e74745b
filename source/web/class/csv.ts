// Rows for a spreadsheet.

/** A spreadsheet would run =1+1, drop the zeros of 007, and take 3-12 or May 5 for a date. */
export function asText(cell: string): string {
  const isName = /^(\p{L}|\p{Nd}{5,}[ _-]?((?![eE])\p{L}){2})/u.test(cell); // Or a student's number, and then a name.
  const isValue = /^(true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/., \d]*\d)$/i.test(cell);
  return (isName && !isValue) || !cell ? cell : `'${cell}`;
}

export function csvOfRows(rows: (string | number)[][]): string {
  const quoted = (cell: string): string => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  // Excel takes CSV for UTF-8 only after a byte order mark.
  return `\ufeff${rows.map((row) => `${row.map(String).map(quoted).join()}\r\n`).join("")}`;
}
