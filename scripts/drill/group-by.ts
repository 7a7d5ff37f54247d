/** Returns a function that gives the items with a key. A long run has too many to search each time. */
export function groupBy<T>(items: T[], keyOf: (item: T) => unknown) {
  const groups = new Map<unknown, T[]>()
  for (const item of items) {
    const group = groups.get(keyOf(item))
    if (group) group.push(item)
    else groups.set(keyOf(item), [item])
  }
  return (key: unknown) => groups.get(key) ?? []
}
