import type { CollectionConfig, ImageSize } from 'payload'
import { refuseWhileInUse } from '@/features/content/find-uses'
import { shownOnSite } from '@/features/content/refresh-pages'
import { servePhoto } from '@/features/gallery/serve-photo'
import { prepareUpload, storeBlur } from '@/features/gallery/upload-hooks'
import { anyone, collectionAccess, editors } from '@/lib/access'
import { env } from '@/lib/env'

const unlisted = { disableGroupBy: true, disableListColumn: true, disableListFilter: true }

// No size is cropped: pages crop around the focal point with CSS, so moving it changes no file.
const size = (name: string, width: number, format: 'webp' | 'jpeg' = 'webp'): ImageSize => ({
  name,
  width,
  withoutEnlargement: true,
  formatOptions: { format, options: { quality: 76, effort: 3 } },
  admin: unlisted,
})

export const GalleryImages = shownOnSite<CollectionConfig>({
  slug: 'gallery-images',
  labels: { singular: 'Gallery image', plural: 'Gallery images' },
  access: collectionAccess({ read: anyone, write: editors }),
  disableDuplicate: true,
  admin: {
    group: 'Content',
    description:
      'JPEG, PNG, WebP, AVIF or TIFF, up to 60 MB and 120 megapixels. Location data is removed. Every photo here is public.',
    useAsTitle: 'alt',
    defaultColumns: ['filename', 'alt', 'caption', 'credit', 'updatedAt'],
    listSearchableFields: ['alt', 'caption', 'credit', 'filename'],
  },
  upload: {
    staticDir: env().MEDIA_DIR,
    pasteURL: false,
    crop: false,
    focalPoint: true,
    adminThumbnail: 'small',
    imageSizes: [
      size('small', 480),
      size('medium', 840),
      size('large', 1280),
      size('wide', 1920),
      size('full', 2800),
      // For link previews and mail, whose readers cannot all show WebP.
      size('share', 1200, 'jpeg'),
    ],
    handlers: [(_, { params }) => servePhoto(params.filename)],
  },
  hooks: {
    beforeOperation: [prepareUpload],
    beforeChange: [storeBlur],
    beforeDelete: [refuseWhileInUse('photo', 'Remove it there first.')],
  },
  fields: [
    {
      name: 'alt',
      label: 'Alt text',
      type: 'text',
      required: true,
      admin: { description: 'What the picture shows, for people who cannot see it.' },
    },
    {
      name: 'caption',
      type: 'text',
      admin: { description: 'Printed under the picture, like a plate label.' },
    },
    { name: 'credit', type: 'text', admin: { description: 'Who made the picture.' } },
    { name: 'blurDataUrl', type: 'text', admin: { hidden: true, ...unlisted } },
  ],
})
