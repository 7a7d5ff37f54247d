import type { MigrateUpArgs } from '@payloadcms/db-mongodb'

const WORDS = { heading: 'Your Photographer', role: 'Photographer' }

/** A tour's page had these words in its code. Tours that show them keep them, in every version. */
export async function up({ payload }: MigrateUpArgs) {
  for (const [collection, leader] of [
    ['tours', 'photographer'],
    ['_tours_versions', 'version.photographer'],
  ] as const) {
    for (const [name, words] of Object.entries(WORDS)) {
      const field = `${leader}.${name}`
      await payload.db.connection
        .collection(collection)
        .updateMany(
          { [`${leader}.name`]: { $gt: '' }, [field]: { $in: [null, ''] } },
          { $set: { [field]: words } },
        )
    }
  }
}
