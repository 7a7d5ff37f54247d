const TAG = /\s*(?:"((?:[^"]|"")*)"|([^,;|]+))/g

/** Splits a list of tags on commas, semicolons, pipes or ":::". A tag may be in quotes. */
export function readTags(cell: string) {
  const list = /^\[.*\]$/.test(cell) ? cell.slice(1, -1).replaceAll("'", '"') : cell
  return [...list.replaceAll(' ::: ', ',').matchAll(TAG)].flatMap(
    // Google's built-in labels begin with a star, and are skipped.
    ([, quoted, plain = '']) =>
      quoted?.replaceAll('""', '"') ?? (plain.startsWith('* ') ? [] : plain),
  )
}

export const writeTags = (tags: string[]) =>
  tags.map((tag) => (/[,;|"[*]/.test(tag) ? `"${tag.replaceAll('"', '""')}"` : tag)).join(', ')
