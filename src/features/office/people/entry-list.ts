import type { Entry } from './entries'

type Joined = { text: string; starts: number[]; entries: Entry[] }

function join(entries: Entry[]): Joined {
  const lines = entries.map(({ text, digits }) => `${text} ${digits}\n`)
  const starts = [0]
  for (const line of lines) starts.push((starts.at(-1) ?? 0) + line.length)
  return { text: lines.join(''), starts, entries }
}

/** The entries of one collection, oldest first. */
export function entryList() {
  const byRecord = new Map<string, Entry[]>()
  // One long text is searched many times faster than each entry's own.
  let joined: Joined | undefined
  return {
    set(record: string, entries: Entry[]) {
      if (entries.length) byRecord.set(record, entries)
      else byRecord.delete(record)
      joined = undefined
    },

    /** Those that have any of these pieces in their text or their phone number's digits. */
    containing(pieces: string[]) {
      const { text, starts, entries } = (joined ??= join([...byRecord.values()].flat()))
      const lines = new Set<number>()
      for (const piece of pieces) {
        let line = 0
        for (let at = text.indexOf(piece); at >= 0; at = text.indexOf(piece, starts[line + 1])) {
          while ((starts[line + 1] ?? Infinity) <= at) line++
          lines.add(line)
        }
      }
      return [...lines].sort((a, b) => a - b).flatMap((line) => entries[line] ?? [])
    },
  }
}

export type EntryList = ReturnType<typeof entryList>
