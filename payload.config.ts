import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildConfig } from 'payload'
import sharp from 'sharp'
import { textEditor } from '@/features/content/fields'
import { availabilityEndpoint } from '@/features/departures/endpoints'
import { MAX_UPLOAD_BYTES, TOO_HEAVY } from '@/features/gallery/limits'
import { healthEndpoint } from '@/features/health/endpoints'
import { contactEndpoint } from '@/features/inquiries/endpoints'
import { tourSeo } from '@/features/tours/seo-plugin'
import { database } from '@/lib/database'
import { env } from '@/lib/env'
import { addErrorMessage } from '@/lib/errors'
import { ownOrigins } from '@/lib/origins'
import { Departures } from './collections/departures'
import { Faqs } from './collections/faqs'
import { GalleryImages } from './collections/gallery-images'
import { Inquiries } from './collections/inquiries'
import { LegalPages } from './collections/legal-pages'
import { Policies } from './collections/policies'
import { Tours } from './collections/tours'
import { Users } from './collections/users'
import { About } from './globals/about'
import { Contact } from './globals/contact'
import { Home } from './globals/home'
import { Site } from './globals/site'
import { ToursPage } from './globals/tours-page'

const root = path.dirname(fileURLToPath(import.meta.url))
const { DATABASE_URL = '', PAYLOAD_SECRET = '', SITE_URL } = env()

export default buildConfig({
  serverURL: SITE_URL,
  csrf: ownOrigins(SITE_URL),
  secret: PAYLOAD_SECRET,
  db: database(DATABASE_URL, path.join(root, 'src/migrations')),
  collections: [Inquiries, Departures, Tours, GalleryImages, Faqs, LegalPages, Policies, Users],
  globals: [Home, ToursPage, About, Contact, Site],
  endpoints: [healthEndpoint, availabilityEndpoint, contactEndpoint],
  plugins: [tourSeo],
  hooks: { afterError: [addErrorMessage] },
  editor: textEditor(),
  sharp,
  upload: {
    limits: { fileSize: MAX_UPLOAD_BYTES },
    responseOnLimit: TOO_HEAVY,
    requestSizeLimit: MAX_UPLOAD_BYTES,
  },
  admin: {
    user: Users.slug,
    avatar: 'default',
    dateFormat: 'd MMM yyyy, HH:mm',
    importMap: { baseDir: root },
    meta: {
      titleSuffix: '· Back office',
      icons: [{ url: '/icon.svg', type: 'image/svg+xml' }],
      defaultOGImageType: 'off',
    },
    components: {
      graphics: { Logo: '/admin-views/brand/logo#Logo', Icon: '/admin-views/brand/logo#Icon' },
    },
  },
  // A refusal is an answer, not a fault.
  loggingLevels: { APIError: 'info' },
  defaultDepth: 1,
  maxDepth: 2,
  graphQL: { disable: true },
  telemetry: false,
  typescript: { outputFile: path.join(root, 'src/payload-types.ts'), autoGenerate: false },
})
