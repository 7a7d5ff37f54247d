import type { Migration } from 'payload'

/** Changes to stored data, oldest first. Each runs once, in a transaction, before the site serves. */
export const migrations: Migration[] = []
