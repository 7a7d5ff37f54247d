import { createContext, useContext } from 'react'
import type { Day } from '@/lib/base/day'

/** Values from the server that the reports do not include. */
export type ReportSettings = { today: Day; isTrialSite: boolean; isOwner: boolean }

export const ReportSettingsContext = createContext<ReportSettings>({
  today: '',
  isTrialSite: false,
  isOwner: false,
})

export const useReportSettings = () => useContext(ReportSettingsContext)
