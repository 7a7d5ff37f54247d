import type { Payload } from 'payload'
import { declaredFields } from '@/lib/cms/declared-fields'
import { untypedCollection } from '@/lib/db/model'

export const fieldsNamingFiles = (payload: Payload) =>
  payload.config.collections
    .filter(({ slug }) => !slug.startsWith('payload-'))
    .flatMap((config) =>
      declaredFields(config)
        .filter(({ field }) => field.type === 'relationship' && field.relationTo === 'files')
        .map(({ path }) => ({ records: untypedCollection(payload, config.slug), path })),
    )
