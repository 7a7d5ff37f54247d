import type { FileLimit } from '@/features/platform/files/limits'

export const DOWNLOAD_LIMIT: FileLimit = {
  bytes: 25 * 1024 * 1024,
  tooLarge: 'The file is larger than 25 MB. Export it again with smaller pictures.',
  types: { 'application/pdf': ['pdf'] },
  hint: 'A PDF of up to 25 MB.',
}
