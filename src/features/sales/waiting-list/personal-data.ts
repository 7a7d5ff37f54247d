import { recordsIn, type PersonalData } from '@/lib/cms/personal-data'
import type { WaitingParty } from '@/payload-types'
import { leaveSeatMap } from './offers'

const records = recordsIn('waiting-list', 'Waiting-list entries')

export const waitingListRecords: PersonalData = {
  ...records,
  erase: async (req, email) => {
    for (const party of await records.find(req, email))
      await leaveSeatMap(req, party as WaitingParty)
    return records.erase(req, email)
  },
}
