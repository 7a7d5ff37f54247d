import { onTestFinished } from 'vitest'
import { raiseContentVersion } from '@/lib/runtime/content-version.mjs'
import { shop } from './shop'

const allCollections = () => shop.payload.db.connection.db.collections()

/** Puts every record in the shop's database back as it is now, once the test has finished. */
export async function undoWritesAfterTest() {
  const before = new Map<string, object[]>()
  for (const collection of await allCollections())
    before.set(collection.collectionName, await collection.find().toArray())

  onTestFinished(async () => {
    for (const collection of await allCollections()) {
      const records = before.get(collection.collectionName)
      await collection.deleteMany({})
      if (records?.length) await collection.insertMany(records)
    }
    // Cached settings and content may still hold what the test wrote.
    raiseContentVersion()
  })
}
