import { z } from 'zod'
import { endpoint, parseInput } from '@/lib/cms/endpoint'
import { jsonRecord, readUpload, tableOptions, yesOrNo } from '@/lib/cms/table-upload'
import { exportSubscribers } from './export-subscribers'
import { importSubscribers } from './import-subscribers'
import { MEANINGS, type Meaning } from './meanings'

const meanings = Object.keys(MEANINGS) as Meaning[]
const BAD_COLUMNS = `columns must be JSON such as {"C": {"as": "ignore"}}, where "as" is one of ${meanings.join(', ')}.`

const choice = z.strictObject(
  {
    as: z.enum(meanings, BAD_COLUMNS),
    optedOut: z.array(z.string()).optional(),
    restIsFine: z.boolean().optional(),
  },
  BAD_COLUMNS,
)

const options = tableOptions
  .extend({
    optedIn: yesOrNo('optedIn').default(false),
    optedOut: yesOrNo('optedOut').optional(),
    columns: jsonRecord(choice, BAD_COLUMNS)
      .refine(
        (choices) => Object.values(choices).filter(({ as }) => as === 'email').length < 2,
        'Only one column can be taken as Email.',
      )
      .optional(),
  })
  .refine(({ optedIn, optedOut }) => !(optedIn && optedOut), {
    path: ['optedOut'],
    error: 'A list cannot be both opted in and opted out.',
  })

export const subscriberFileEndpoints = [
  endpoint({
    method: 'post',
    path: '/import',
    allow: 'staff',
    handle: async (req) => {
      const { fields, ...file } = await readUpload(req)
      return importSubscribers(req, { ...file, ...parseInput(options, fields) })
    },
  }),
  endpoint({ method: 'get', path: '/export', allow: 'staff', handle: exportSubscribers }),
]
