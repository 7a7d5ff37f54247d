import type { Payload } from 'payload'
import { withLock } from '@/lib/base/lock'
import { processWide } from '@/lib/base/process-wide.mjs'
import { contentVersion, FRESH_MS } from '@/lib/runtime/content-version.mjs'
import type { AddressBook } from './address-book'
import { readAddressBook } from './store'

type Kept = { book: AddressBook; version: number; at: number }

const memory = processWide<{
  kept?: Kept
  reading?: { version: number; book: Promise<AddressBook> }
}>('address book', {})

/** One read at a time, so that the 10,000 changes of an import do not start as many. */
function read(payload: Payload) {
  const version = contentVersion()
  if (memory.reading?.version === version) return memory.reading.book
  const book = withLock('address book', async () => {
    const { kept } = memory
    if (kept && kept.version >= version && !isOld(kept)) return kept.book
    const asked = { version: contentVersion(), at: performance.now() }
    memory.kept = { ...asked, book: await readAddressBook(payload) }
    return memory.kept.book
  }).finally(() => {
    if (memory.reading?.book === book) memory.reading = undefined
  })
  memory.reading = { version, book }
  return book
}

const isOld = ({ at }: Kept) => performance.now() - at >= FRESH_MS

/** The book as it was last read, which may be from before an edit. */
export const lastBook = () => memory.kept?.book

/** The book, if nothing has been edited since it was read. An old one is renewed meanwhile. */
export function bookInMemory(payload: Payload) {
  const { kept } = memory
  if (kept?.version !== contentVersion()) return undefined
  if (isOld(kept)) read(payload).catch(() => undefined)
  return kept.book
}

/** The book with every edit so far. */
export const currentBook = async (payload: Payload) => bookInMemory(payload) ?? read(payload)
