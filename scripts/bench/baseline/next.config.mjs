import path from 'node:path'
import { withPayload } from '@payloadcms/next/withPayload'

const config = withPayload({
  // The app is built in .cache/bench/baseline, with the site's packages.
  turbopack: { root: path.resolve(import.meta.dirname, '../../..') },
  serverExternalPackages: ['payload', '@payloadcms/db-mongodb'],
  experimental: { isrFlushToDisk: false },
})

// Payload's client hint would make Chrome ask for the page twice, and the baseline easier to beat.
export default { ...config, headers: undefined }
