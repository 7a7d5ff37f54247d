import { formatDay, type Day } from '@/lib/base/day'

/** What a page says about its offline copy, by the service worker's answer. */
export const savingNotes = (lastDay: Day) => ({
  saving: 'Saving it on this device…',
  saved: `Saved on this device. It works without signal until ${formatDay(lastDay)}.`,
  partly: 'Saved on this device, but some files are not. Open this again with a better signal.',
  failed: 'This browser could not save it, so it needs a signal. Try your phone’s own browser.',
})

export type Saving = keyof ReturnType<typeof savingNotes>
