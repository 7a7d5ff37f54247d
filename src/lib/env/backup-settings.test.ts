import { expect, test } from 'vitest'
import { parseEnv } from './index'

const bucket = (prefix: string, name: string) => ({
  [`${prefix}S3_BUCKET`]: name,
  [`${prefix}S3_ACCESS_KEY_ID`]: 'id',
  [`${prefix}S3_SECRET_ACCESS_KEY`]: 'secret',
})

test('archives cannot share the bucket that photos are served from', () => {
  const photos = bucket('', 'photos')
  expect(() => parseEnv({ ...photos, ...bucket('BACKUP_', 'photos') })).toThrow('must not be')
  expect(parseEnv({ ...photos, ...bucket('BACKUP_', 'archives') }).BACKUP_S3_BUCKET).toBe(
    'archives',
  )
})

test('a bucket for archives needs its keys', () => {
  expect(() => parseEnv({ BACKUP_S3_BUCKET: 'archives' })).toThrow('BACKUP_S3_ACCESS_KEY_ID')
})
