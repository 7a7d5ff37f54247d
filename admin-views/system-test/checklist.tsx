'use client'

import type { ReactNode } from 'react'
import type { Item } from '@/features/office/system-test/checklist-item'
import type { Checklist } from '@/features/office/system-test/launch-checklist'
import { withCommas } from '@/lib/base/words'
import { Loaded, useApiData } from '../panels/loaded'
import { Badge } from '../panels/panel'
import { RemoveTrialRecords } from './remove-trial-records'
import { TaskLinks } from './task-links'

const Entry = ({ label, tasks, note, children }: Item & { children?: ReactNode }) => (
  <li>
    <div className="ct-row">
      <b>{label}</b>{' '}
      {tasks.length ? <Badge tone="warning">To do</Badge> : <Badge tone="good">Done</Badge>}
    </div>
    {note && <span className="ct-muted">{note}</span>}
    <TaskLinks tasks={tasks} />
    {children}
  </li>
)

export function LaunchChecklist() {
  const answer = useApiData<Checklist>('/api/launch-checklist')
  const trial = (answer.data?.trialRecords ?? []).map(({ label, count }) => ({
    text: `${label}: ${withCommas(count)}`,
  }))
  return (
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
          {trial.length > 0 && <RemoveTrialRecords records={answer.data?.trialRecords ?? []} />}
        </Entry>
      </ul>
    </Loaded>
  )
}
