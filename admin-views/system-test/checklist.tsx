'use client'

import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import type { Item } from '@/features/office/system-test/checklist-item'
import type { Checklist } from '@/features/office/system-test/launch-checklist'
import { withCommas } from '@/lib/base/words'
import { ActionButton } from '../panels/action-button'
import { Loaded, refreshApiData, useApiData } from '../panels/loaded'
import { Badge, Panel } from '../panels/panel'

const Entry = ({ label, tasks, note, children }: Item & { children?: ReactNode }) => (
  <li>
    <div className="ct-row">
      <b>{label}</b>{' '}
      {tasks.length ? <Badge tone="warning">To do</Badge> : <Badge tone="good">Done</Badge>}
    </div>
    {note && <span className="ct-muted">{note}</span>}
    {tasks.length > 0 && (
      <ul className="ct-list">
        {tasks.map(({ text, href }) => (
          <li key={text + href}>
            {href ? (
              <Link href={href} prefetch={false}>
                {text}
              </Link>
            ) : (
              text
            )}
          </li>
        ))}
      </ul>
    )}
    {children}
  </li>
)

export function LaunchChecklist() {
  const answer = useApiData<Checklist>('/api/launch-checklist')
  const trial = (answer.data?.trialRecords ?? []).map(({ label, count }) => ({
    text: `${label}: ${withCommas(count)}`,
  }))
  return (
    <Panel title="Launch checklist">
      <Loaded heading="Error" sources={[['Failed to load the checklist', answer]]}>
        <ul className="ct-records">
          {answer.data?.items.map((item) => (
            <Entry key={item.label} {...item} />
          ))}
          <Entry
            label="No trial records"
            tasks={trial}
            note="Whatever was simulated, made with test keys, or added as demo data."
          >
            {trial.length > 0 && (
              <div>
                <ActionButton
                  label="Remove trial records"
                  path="/api/remove-trial-records"
                  body={{ confirm: true }}
                  question={`This deletes these trial and demo records permanently: ${trial.map(({ text }) => text.toLowerCase().replace(/: (.+)/, ' ($1)')).join(', ')}. Your content, settings, drafts, and real inquiries, subscribers and bookings stay.`}
                  onDone={() => void refreshApiData()}
                />
              </div>
            )}
          </Entry>
        </ul>
      </Loaded>
    </Panel>
  )
}
