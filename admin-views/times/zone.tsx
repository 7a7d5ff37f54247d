'use client'

import { useTranslation } from '@payloadcms/ui'
import { createContext, useContext, type ReactNode } from 'react'
import { printTimesIn } from './locale'

const Zone = createContext('UTC')

/** The operator's zone, in which the admin shows every time. */
export const useTimeZone = () => useContext(Zone)

export function InTimeZone({ timeZone, children }: { timeZone: string; children: ReactNode }) {
  // Not in an effect, which would run after the children have printed their times.
  printTimesIn(timeZone, useTranslation().i18n)
  return <Zone value={timeZone}>{children}</Zone>
}
