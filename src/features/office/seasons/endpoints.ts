import { count } from '@/lib/base/words'
import { endpoint } from '@/lib/cms/endpoint'
import { copyDepartures } from './copy-departures'
import { copySchema } from './schema'

export const copyDeparturesEndpoint = endpoint({
  method: 'post',
  path: '/copy',
  allow: 'staff',
  body: copySchema,
  handle: async (req, request) => {
    const { copies, added } = await copyDepartures(req, request)
    if (request.preview) return { copies, added }
    const skipped = copies.length - added.length
    const message = [
      `Added ${count(added.length, 'departure')}${added.length && !request.onSale ? ', not listed yet' : ''}.`,
      skipped && `${count(skipped, 'was', 'were')} there already.`,
    ]
    return { copies, added, message: message.filter(Boolean).join(' ') }
  },
})
