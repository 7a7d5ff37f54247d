import { createContext, useContext } from 'react'
import type { Day } from '@/lib/day'

/** What the server knows and the figures do not say. */
export type Setting = { today: Day; timeZone: string; onLaptop: boolean; isOwner: boolean }

export const SettingContext = createContext<Setting>({
  today: '',
  timeZone: 'UTC',
  onLaptop: false,
  isOwner: false,
})

export const useSetting = () => useContext(SettingContext)
