import type { Payload } from 'payload'
import type { ReactNode } from 'react'
import type { Site } from '@/payload-types'

export type BlockContext = {
  payload: Payload
  site: Site
  /** What staff see on an inquiry or a signup sent from this page, such as "Private tours Page". */
  source: string
}

/**
 * Returns nothing if the block has nothing to show, and the block is then left out. A draft is not
 * validated, so any field may be empty.
 */
export type BlockRenderer<Block> = (
  block: Block,
  context: BlockContext,
) => ReactNode | Promise<ReactNode>
