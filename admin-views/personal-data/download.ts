import { saveFile } from '@/lib/base/api-client'

export const download = (data: unknown) =>
  saveFile(new Blob([JSON.stringify(data, null, 2)]), 'personal-data.json')
