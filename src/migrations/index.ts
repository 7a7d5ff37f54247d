import type { Migration } from 'payload'
import { up as mailAllowances } from './2026-12-25-mail-allowances'

const steps = { '2026-12-25-mail-allowances': mailAllowances }

/** Changes to stored data, oldest first. Each runs once, in a transaction, before the site serves. */
export const migrations = Object.entries(steps).map(([name, up]) => ({
  name,
  up,
  down: () => Promise.reject(new Error('Migrations are not undone: restore a backup.')),
})) as Migration[]
