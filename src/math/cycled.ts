/** The item `by` places after `item`, wrapping round at the ends. */
export function cycled<Item>(items: readonly Item[], item: Item, by: number): Item {
  return items[(items.indexOf(item) + by + items.length) % items.length];
}
