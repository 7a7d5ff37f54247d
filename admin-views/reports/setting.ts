import { createContext, useContext } from 'react'
import type { Day } from '@/lib/base/day'

/** What the server knows and the figures do not say. */
export type Setting = { today: Day; onLaptop: boolean; isOwner: boolean }

export const SettingContext = createContext<Setting>({
  today: '',
  onLaptop: false,
  isOwner: false,
})

export const useSetting = () => useContext(SettingContext)
