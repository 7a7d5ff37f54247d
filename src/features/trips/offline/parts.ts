import { markup, type Html } from '@/lib/base/html'

export type Fact = [label: string, value: Html | string | false | null | undefined]

export const verbatim = (text: string) => markup`<span translate="no">${text}</span>`

/** Labelled values, without the empty ones. It is false if all are empty. */
export function facts(all: Fact[], className = 'facts') {
  const rows = all.flatMap(([label, value]) =>
    value ? markup`<div><dt>${label}</dt><dd>${value}</dd></div>` : [],
  )
  return rows.length > 0 && markup`<dl class="${className}">${rows}</dl>`
}
