import { useSearchParams } from 'next/navigation'

/** State kept in the URL's query string, so that a view can be reloaded, bookmarked and shared. */
export function useUrlState() {
  const query = useSearchParams()

  function change(
    changes: Record<string, string | undefined>,
    how: 'push' | 'replace' = 'replace',
  ) {
    const next = new URLSearchParams(location.search)
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value)
      else next.delete(name)
    }
    history[`${how}State`](null, '', `${location.pathname}${next.size ? `?${next}` : ''}`)
  }

  return {
    change,
    get: (name: string) => query.get(name) ?? '',
    /** Returns `path` with the current values of the named query parameters. */
    carry(path: string, names: readonly string[], more: Record<string, string> = {}) {
      const kept = new URLSearchParams({
        ...Object.fromEntries([...query].filter(([name]) => names.includes(name))),
        ...more,
      })
      return kept.size ? `${path}?${kept}` : path
    },
  }
}
