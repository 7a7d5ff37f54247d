import type { BlocksField } from 'payload'
import { openNewRows } from '@/lib/cms/fields'
import { dates } from './dates/config'
import { download } from './download/config'
import { faq } from './faq/config'
import { gallery } from './gallery/config'
import { inquiry } from './inquiry/config'
import { map } from './map/config'
import { pair } from './pair/config'
import { people } from './people/config'
import { picture } from './picture/config'
import { quote } from './quote/config'
import { signup } from './signup/config'
import { text } from './text/config'
import { tours } from './tours/config'
import { video } from './video/config'

const MAX_BLOCKS = 60

/** Each block has a renderer in `blocks.tsx`. */
export const blocksField = (description?: string): BlocksField => ({
  name: 'blocks',
  type: 'blocks',
  labels: { singular: 'Block', plural: 'Blocks' },
  maxRows: MAX_BLOCKS,
  blocks: [
    text,
    picture,
    pair,
    gallery,
    quote,
    video,
    tours,
    dates,
    map,
    faq,
    people,
    inquiry,
    signup,
    download,
  ],
  admin: { description, initCollapsed: true, components: openNewRows() },
})
