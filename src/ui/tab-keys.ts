import type { KeyboardEvent } from 'react'

/** For a tab list's `onKeyDown`. */
export function moveBetweenTabs({ key, target, currentTarget }: KeyboardEvent) {
  const tabs = [...currentTarget.querySelectorAll('button')]
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key]
  if (step) tabs.at((tabs.indexOf(target as HTMLButtonElement) + step) % tabs.length)?.focus()
}
