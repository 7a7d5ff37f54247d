import type { SerializedBlockNode } from '@payloadcms/richtext-lexical'
import type { SerializedEditorState } from '@payloadcms/richtext-lexical/lexical'
import { RichText } from '@/features/content/components/rich-text'
import type { PolicyBlock } from '@/payload-types'
import type { Statement, WordPolicy } from '../policy-statement'

function PolicyStatement({ title, table, text }: Statement) {
  if (!table) {
    return (
      <p>
        <strong>{title}.</strong> {text}
      </p>
    )
  }
  const [headings, ...rows] = table
  return (
    <>
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            {headings?.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{first}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {text && <p className="small">{text}</p>}
    </>
  )
}

/** Rich text in which policy blocks print their figures. */
export function PolicyText({ text, word }: { text: SerializedEditorState; word: WordPolicy }) {
  const policy = ({ node }: { node: SerializedBlockNode }) => {
    const statement = word(node.fields as PolicyBlock)
    return statement && <PolicyStatement {...statement} />
  }
  return <RichText text={text} blocks={{ policy }} />
}
