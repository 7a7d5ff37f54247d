import { endpoint, parseInput } from '@/lib/cms/endpoint'
import { readUpload, tableOptions } from '@/lib/cms/table-upload'
import { importList } from './import-list'

export const redirectEndpoints = [
  endpoint({
    method: 'post',
    path: '/import',
    allow: 'editor',
    handle: async (req) => {
      const { bytes, fields } = await readUpload(req)
      return importList(req, bytes, parseInput(tableOptions, fields))
    },
  }),
]
