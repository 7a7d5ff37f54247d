'use client'

import { withCommas } from '@/lib/base/words'
import { ActionButton } from '../panels/action-button'
import { refreshApiData } from '../panels/loaded'

export const RemoveTrialRecords = ({
  records,
}: {
  records: { label: string; count: number }[]
}) => (
  <div>
    <ActionButton
      label="Remove trial records"
      path="/api/remove-trial-records"
      body={{ confirm: true }}
      question={`This deletes these trial and demo records permanently: ${records.map(({ label, count }) => `${label.toLowerCase()} (${withCommas(count)})`).join(', ')}. Your content, settings, drafts, and real inquiries, subscribers and bookings stay.`}
      onDone={() => void refreshApiData()}
    />
  </div>
)
