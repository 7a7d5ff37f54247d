export function setting(name: string) {
  const value = process.env[name]
  if (value) return value
  throw new Error(`${name} is not set. Use "npm test", or export what "npm test -- site" prints.`)
}

/** The seeded site that the run's integration and browser tests share. */
export const site = {
  get url() {
    return setting('SITE_URL')
  },
  get databaseUrl() {
    return setting('DATABASE_URL')
  },
  get mediaDir() {
    return setting('MEDIA_DIR')
  },
  get inboxUrl() {
    return setting('INBOX_URL')
  },
  get nameServer() {
    return setting('DNS_SERVERS')
  },
  get owner() {
    return { email: setting('OWNER_EMAIL'), password: setting('OWNER_PASSWORD') }
  },
}
