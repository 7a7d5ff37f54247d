import type { Payload } from 'payload'
import type { ReactNode } from 'react'
import { idOf } from '@/lib/cms/relation'
import type { Site } from '@/payload-types'

export type BlockContext = {
  payload: Payload
  site: Site
  /** What staff see on an inquiry or a signup sent from this page, such as "Private tours Page". */
  source: string
  /** No picture stands above, so the first one should load at once. */
  isAtTop?: boolean
}

/**
 * Returns nothing if the block has nothing to show, and the block is then left out. A draft is not
 * validated, so any field may be empty.
 */
export type BlockRenderer<Block> = (
  block: Block,
  context: BlockContext,
) => ReactNode | Promise<ReactNode>

/**
 * The chosen records in their chosen order, or all if none is chosen. A block's own copy of a record
 * is never shown, because it was read without regard to who may see it.
 */
export const chosenOrAll = <Record extends { id: string }>(
  chosen: (string | { id: string })[] | null | undefined,
  onSite: Record[],
) =>
  chosen?.length
    ? [...new Set(chosen.map((each) => idOf(each)))].flatMap((id) =>
        onSite.filter((record) => record.id === id),
      )
    : onSite
