import path from 'node:path'
import { withPayload } from '@payloadcms/next/withPayload'

const config = withPayload({
  // The app is built in .cache/bench/baseline, with the site's packages.
  turbopack: { root: path.resolve(import.meta.dirname, '../../..') },
  serverExternalPackages: ['payload', '@payloadcms/db-mongodb'],
  experimental: { isrFlushToDisk: false },
})

// Payload's client hint header is removed. It makes Chrome request the page twice, which would slow
// the baseline unfairly.
export default { ...config, headers: undefined }
