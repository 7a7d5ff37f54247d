import type { BlocksField } from 'payload'
import { download } from './download/config'
import { text } from './text/config'

const MAX_BLOCKS = 60

/** Each block has a renderer in `blocks.tsx`. */
export const blocksField = (description?: string): BlocksField => ({
  name: 'blocks',
  type: 'blocks',
  labels: { singular: 'Block', plural: 'Blocks' },
  maxRows: MAX_BLOCKS,
  blocks: [text, download],
  admin: { description },
})
