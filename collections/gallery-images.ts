import type { CollectionConfig } from 'payload'
import { refuseWhileInUse } from '@/features/catalog/content/find-uses'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { LONG_SIDE } from '@/features/catalog/gallery/limits'
import { editorsOrPublicPhotos } from '@/features/catalog/gallery/public-photos'
import { servePhoto } from '@/features/catalog/gallery/serve-photo'
import { SIZES } from '@/features/catalog/gallery/sizes'
import { removeFilesOnceDeleted, storeFiles } from '@/features/catalog/gallery/store-files'
import { addSizes, prepareUpload } from '@/features/catalog/gallery/upload-hooks'
import { collectionAccess, editors } from '@/lib/cms/access'
import { noPersonalData } from '@/lib/cms/privacy'
import { env } from '@/lib/env'

const unlisted = { disableGroupBy: true, disableListColumn: true, disableListFilter: true }

// Payload would decode the master twice for each size, so `preparePhoto` makes them. Payload only
// provides their fields: it skips a size that is wider than the upload.
const imageSizes = SIZES.map(({ name }) => ({ name, width: LONG_SIDE + 1, admin: unlisted }))

export const GalleryImages = shownOnSite<CollectionConfig>({
  slug: 'gallery-images',
  custom: { ...noPersonalData, shownOnlyWhereUsed: true },
  labels: { singular: 'Photo', plural: 'Photos' },
  access: { ...collectionAccess({ read: editors, write: editors }), read: editorsOrPublicPhotos },
  disableDuplicate: true,
  admin: {
    description:
      'JPEG, HEIC, PNG, WebP, AVIF or TIFF, up to 60 MB and 120 megapixels. Location data is removed. A photo is public once a published tour or a page uses it.',
    useAsTitle: 'alt',
    defaultColumns: ['filename', 'alt', 'caption', 'credit', 'updatedAt'],
    listSearchableFields: ['alt', 'caption', 'credit', 'filename'],
    components: { edit: { Upload: '/admin-views/content/photo-upload#PhotoUpload' } },
  },
  upload: {
    // Payload deletes files from `staticDir` before it knows that a change will be stored, even
    // with local storage off. So `staticDir` is a folder that does not exist, and `storeFiles`
    // stores the files.
    disableLocalStorage: true,
    staticDir: `${env().MEDIA_DIR}/unused`,
    pasteURL: false,
    crop: false,
    focalPoint: true,
    adminThumbnail: 'small',
    imageSizes,
    handlers: [(_, { params }) => servePhoto(params.filename)],
  },
  hooks: {
    beforeOperation: [prepareUpload],
    beforeChange: [addSizes, storeFiles],
    beforeDelete: [
      refuseWhileInUse('photo', 'Remove it there first.', [
        { collection: 'downloads', field: 'picture', one: 'download' },
        { collection: 'authors', field: 'picture', one: 'author' },
      ]),
      removeFilesOnceDeleted,
    ],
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
