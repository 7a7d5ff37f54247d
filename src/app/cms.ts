import config from '@payload-config'
import { getPayload } from 'payload'
import { cache } from 'react'

export const cms = () => getPayload({ config })

export const loadSite = cache(async () => (await cms()).findGlobal({ slug: 'site' }))
