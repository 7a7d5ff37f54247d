'use client'
import type { SerializedEditorState } from '@payloadcms/richtext-lexical/lexical'
import { convertLexicalToPlaintext } from '@payloadcms/richtext-lexical/plaintext'
import { Pill, usePayloadAPI, useRowLabel } from '@payloadcms/ui'
import './label.css'

type Row = Partial<Record<'heading' | 'quote' | 'note' | 'url', string>> &
  Partial<Record<'picture' | 'tour' | 'download', string>> & {
    text?: SerializedEditorState
    pictures?: string[]
    tours?: string[]
    people?: { name?: string }[]
    places?: { name?: string }[]
  }

const namesOf = (rows: unknown) =>
  Array.isArray(rows) ? rows.flatMap(({ name }) => name || []).join(', ') : ''

const ownWords = ({ heading, quote, text, note, url, people, places }: Row) =>
  heading ||
  quote ||
  (text?.root && convertLexicalToPlaintext({ data: text }).trim()) ||
  note ||
  url ||
  namesOf(people ?? places)

/** The first record that the block shows. */
function recordPath({ picture, pictures, tour, tours, download }: Row) {
  const ids = {
    'gallery-images': picture ?? pictures?.[0],
    tours: tour ?? tours?.[0],
    downloads: download,
  }
  const found = Object.entries(ids).find(([, id]) => id)
  return found ? `/api/${found.join('/')}` : ''
}

/** Names a block's row by its kind and what it holds, so that the closed rows outline the page. */
export function BlockLabel({ label }: { label: string }) {
  const { data: row = {} } = useRowLabel<Row>()
  const words = ownWords(row)
  const path = words ? '' : recordPath(row)
  const [{ data: record }] = usePayloadAPI(path, { initialParams: { depth: 0 } })
  return (
    <span className="ct-block-label">
      <Pill pillStyle="white" size="small">
        {label}
      </Pill>
      <span>
        {words ? words.slice(0, 120) : path && (record.title || record.caption || record.alt)}
      </span>
    </span>
  )
}
