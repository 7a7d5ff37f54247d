import type { SerializedBlockNode } from '@payloadcms/richtext-lexical'
import type { SerializedEditorState } from '@payloadcms/richtext-lexical/lexical'
import { RichText } from '@/features/catalog/content/components/rich-text'
import type { Statement, DescribePolicy } from '@/features/catalog/departures/policy-statement'
import type { PolicyBlock } from '@/payload-types'
import { SampleTag } from '@/ui/sample-tag'

export function PolicyStatement({ title, table, text, isSample }: Statement) {
  const tag = <SampleTag when={isSample} what="policy" />
  if (!table) {
    return (
      <p>
        <strong>{title}.</strong> {text} {tag}
      </p>
    )
  }
  const [headings, ...rows] = table
  return (
    <>
      <table>
        <caption>
          {title} {tag}
        </caption>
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

type Props = {
  text: SerializedEditorState
  describePolicy: DescribePolicy
  inSampleText?: boolean | null
  hasHeadingAbove?: boolean
}

/** Rich text in which policy blocks print their figures. */
export function PolicyText({ text, describePolicy, inSampleText, hasHeadingAbove }: Props) {
  const policy = ({ node }: { node: SerializedBlockNode }) => {
    const statement = describePolicy(node.fields as PolicyBlock)
    return (
      statement && <PolicyStatement {...statement} isSample={statement.isSample && !inSampleText} />
    )
  }
  return <RichText text={text} blocks={{ policy }} hasHeadingAbove={hasHeadingAbove} />
}
