import type { Block, TextareaField, TextField, UploadField } from 'payload'
import { thumbnail } from './thumbnail'

type Config = Pick<Block, 'slug' | 'fields'> & {
  interfaceName: string
  label: string
  /** Its thumbnail in the picker, made of the parts in `thumbnail.ts`. */
  drawing: string[]
}

export const block = ({ label, drawing, ...config }: Config): Block => ({
  ...config,
  labels: { singular: label, plural: label },
  admin: {
    disableBlockName: true,
    images: { thumbnail: { url: thumbnail(drawing), alt: '' } },
    components: { Label: { path: '/admin-views/blocks/label#BlockLabel', clientProps: { label } } },
  },
})

export const blockHeading: TextField = { name: 'heading', type: 'text', maxLength: 120 }

export const blockNote: TextareaField = {
  name: 'note',
  type: 'textarea',
  maxLength: 600,
  admin: { rows: 2, description: 'Optional. A sentence or two under the heading.' },
}

export const picturesField = (maxRows: number, description: string): UploadField => ({
  name: 'pictures',
  type: 'upload',
  relationTo: 'gallery-images',
  hasMany: true,
  maxRows,
  admin: { description },
})
