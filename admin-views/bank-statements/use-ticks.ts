import { useState } from 'react'
import type { PreviewLine } from '@/features/sales/bank-statements/report'

/** A tick is for the line as it was shown, so it goes if the line's booking or reason changes. */
export function useTicks() {
  const [given, setGiven] = useState<Record<number, string | false>>({})
  return {
    has: ({ row, shown, state }: PreviewLine) =>
      given[row] !== false && Boolean(shown) && (state === 'matched' || given[row] === shown),
    set: ({ row, shown }: PreviewLine, isTicked: boolean) =>
      setGiven((before) => ({ ...before, [row]: (isTicked && shown) || false })),
    clear: () => setGiven({}),
  }
}

export type Ticks = ReturnType<typeof useTicks>
