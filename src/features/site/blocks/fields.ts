import type { Block, TextField, UploadField } from 'payload'

/** A block's config, with its thumbnail from `public/blocks/` and rows labelled by their content. */
export const block = (
  config: Pick<Block, 'slug' | 'fields'> & { interfaceName: string; label: string },
): Block => {
  const { label, ...rest } = config
  return {
    ...rest,
    labels: { singular: label, plural: label },
    admin: { disableBlockName: true },
  }
}

export const blockHeading: TextField = { name: 'heading', type: 'text', maxLength: 120 }

export const picturesField = (maxRows: number, description: string): UploadField => ({
  name: 'pictures',
  type: 'upload',
  relationTo: 'gallery-images',
  hasMany: true,
  maxRows,
  admin: { description },
})
