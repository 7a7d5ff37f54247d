import { mongooseAdapter, type MongooseAdapter } from '@payloadcms/db-mongodb'
import { newClientName } from './abandoned-transactions'
import { enableAfterTransaction } from './after-transaction'

/**
 * A transaction starts with its first command. Payload sends several at once, and if another
 * overtakes the first, MongoDB refuses it. So one read is made before any other.
 */
function startTransactionsWithARead(db: MongooseAdapter) {
  const begin = db.beginTransaction.bind(db)
  db.beginTransaction = async (options) => {
    const id = await begin(options)
    if (!id) return id
    try {
      await db.globals.collection.findOne({ globalType: null }, { session: db.sessions[id] })
    } catch (error) {
      await db.rollbackTransaction(id)
      throw error
    }
    return id
  }
}

export const database = (url: string, migrationDir: string) =>
  mongooseAdapter({
    url,
    migrationDir,
    ensureIndexes: true,
    connectOptions: {
      appName: newClientName(),
      // An acknowledged write must survive the loss of the primary.
      w: 'majority',
      // Far below the driver's 30 seconds, and just above what `watchDatabase` takes to notice.
      serverSelectionTimeoutMS: 4000,
      // Mongoose would add 10 seconds of its own.
      bufferCommands: false,
    },
    afterCreateConnection: (db) => {
      startTransactionsWithARead(db)
      enableAfterTransaction(db)
    },
  })
