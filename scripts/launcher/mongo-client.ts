import mongoose from 'mongoose'

export type MongoClient = mongoose.mongo.MongoClient

export async function withClient<T>(
  url: string,
  options: mongoose.mongo.MongoClientOptions,
  work: (client: MongoClient) => Promise<T>,
) {
  const client = new mongoose.mongo.MongoClient(url, options)
  try {
    return await work(await client.connect())
  } finally {
    await client.close()
  }
}
