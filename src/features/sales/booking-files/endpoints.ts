import type { Where } from 'payload'
import { z } from 'zod'
import { optionalLine } from '@/lib/base/input'
import { endpoint, parseInput } from '@/lib/cms/endpoint'
import { jsonRecord, readUpload, tableOptions, yesOrNo } from '@/lib/cms/table-upload'
import { exportBookings } from './export-bookings'
import { importBookings } from './import-bookings'
import { MEANINGS, type Meaning } from './meanings'
import { DATE_ORDERS } from './report'
import { sendLinks } from './send-links'

const meanings = Object.keys(MEANINGS) as Meaning[]
const BAD_COLUMNS = `columns must be JSON such as {"C": {"as": "ignore"}}, where "as" is one of ${meanings.join(', ')}.`

const options = tableOptions.extend({
  columns: jsonRecord(
    z.strictObject({ as: z.enum(meanings, BAD_COLUMNS) }, BAD_COLUMNS),
    BAD_COLUMNS,
  ).optional(),
  dateOrder: z.enum(DATE_ORDERS, 'dateOrder must be day-first or month-first.').optional(),
  addSimilar: yesOrNo('addSimilar').optional(),
})

const list = z.object({
  where: z
    .record(z.string(), z.unknown(), 'where must be a filter, as for the list of bookings.')
    .optional(),
  search: optionalLine('The search', 200),
})

export const bookingFileEndpoints = [
  endpoint({
    method: 'post',
    path: '/import',
    allow: 'staff',
    handle: async (req) => {
      const { fields, bytes } = await readUpload(req)
      return importBookings(req, { bytes, ...parseInput(options, fields) })
    },
  }),
  endpoint({
    method: 'get',
    path: '/export',
    allow: 'staff',
    handle: (req) => {
      const { where, search } = parseInput(list, { ...req.query })
      return exportBookings(req, { where: where as Where | undefined, search })
    },
  }),
]

export const sendLinksEndpoint = endpoint({
  method: 'post',
  path: '/:id/send-links',
  allow: 'staff',
  handle: (req) => sendLinks(req, req.routeParams?.id),
})
