import { mongooseAdapter } from '@payloadcms/db-mongodb'
import { REST_POST } from '@payloadcms/next/routes'
import { buildConfig, type PayloadHandler } from 'payload'

/** One upsert through the MongoDB driver, with no validation, rate limit, hook or transaction. */
const upsert: PayloadHandler = async (req) => {
  const report = await req.json?.()
  await req.payload.db.connection
    .collection('sessions')
    .updateOne({ sessionId: report.sessionId }, { $set: report }, { upsert: true })
  return Response.json({ success: true })
}

export const POST = REST_POST(
  buildConfig({
    secret: 'benchmark-only',
    db: mongooseAdapter({ url: process.env.DATABASE_URL ?? '', ensureIndexes: true }),
    collections: [
      { slug: 'sessions', fields: [{ name: 'sessionId', type: 'text', unique: true }] },
    ],
    endpoints: [{ method: 'post', path: '/analytics/track', handler: upsert }],
    graphQL: { disable: true },
    telemetry: false,
  }),
)
