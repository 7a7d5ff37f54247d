import type { Block, CollectionSlug, Where } from 'payload'
import { listed, published } from '@/lib/cms/access'

type Card = { noun: string; relationTo: CollectionSlug; filterOptions?: Where; description: string }

function cardBlock({ noun, description, ...relation }: Card): Block {
  const name = noun.toLowerCase()
  return {
    slug: `${name}Card`,
    interfaceName: `${noun}CardBlock`,
    labels: { singular: `${noun} card`, plural: `${noun} cards` },
    admin: { disableBlockName: true },
    fields: [
      {
        name,
        type: 'relationship',
        required: true,
        ...relation,
        admin: { allowCreate: false, description },
      },
    ],
  }
}

/** Each shows its record as it is when the announcement is sent. */
export const cardBlocks = [
  cardBlock({
    noun: 'Tour',
    relationTo: 'tours',
    filterOptions: listed,
    description: 'Shows its picture, next dates and price.',
  }),
  cardBlock({
    noun: 'Article',
    relationTo: 'articles',
    filterOptions: published,
    description: 'Shows its picture and opening, with a link to the rest.',
  }),
  cardBlock({
    noun: 'Download',
    relationTo: 'downloads',
    description: 'Its link gives the file without another signup.',
  }),
]
