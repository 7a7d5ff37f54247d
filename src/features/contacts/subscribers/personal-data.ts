import { recordsIn, type PersonalData } from '@/lib/cms/personal-data'
import { suppress } from './suppression'

const records = recordsIn('subscribers', 'Newsletter subscription')

export const subscription: PersonalData = {
  ...records,
  erase: async (req, email) => {
    await suppress(req, email)
    return records.erase(req, email)
  },
}
