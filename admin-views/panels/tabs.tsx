'use client'

import { useId, type ReactNode } from 'react'
import { moveBetweenTabs } from '@/ui/tab-keys'
import { useUrlState } from './use-url-state'

type Tab = { key: string; label: string; content: ReactNode }

/** Only the chosen tab is rendered, so the others fetch nothing. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  const urlState = useUrlState()
  const id = useId()
  const chosen = tabs.find(({ key }) => key === urlState.get('tab')) ?? tabs[0]
  return (
    <>
      <div className="ct-tabs" role="tablist" aria-label={label} onKeyDown={moveBetweenTabs}>
        {tabs.map((tab) => (
          <button
            key={tab.key}
            type="button"
            role="tab"
            id={id + tab.key}
            aria-selected={tab === chosen}
            aria-controls={id}
            onClick={() => urlState.change({ tab: tab.key, page: undefined }, 'push')}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={id} className="ct-sections" role="tabpanel" aria-labelledby={id + chosen?.key}>
        {chosen?.content}
      </div>
    </>
  )
}
