/**
 * The same table with every row given every column, in one order, and undefined where it had none. Rows that
 * differ in their optional fields are different hidden classes to the engine, and reading them is many times slower.
 */
export function evenRows<Key extends string, Row extends object>(
  table: Record<Key, Row>,
): Readonly<Record<Key, Row>> {
  const rows = Object.entries(table) as [Key, Record<string, unknown>][];
  const columns = [...new Set(rows.flatMap(([, row]) => Object.keys(row)))];
  const even = rows.map(([key, row]) => [
    key,
    Object.fromEntries(columns.map((column) => [column, row[column]])),
  ]);
  return Object.fromEntries(even);
}
