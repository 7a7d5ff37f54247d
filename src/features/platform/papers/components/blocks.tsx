import { Rows } from '@/ui/rows'
import type { Block } from '../paper'

function Table({ head, rows }: Extract<Block, { type: 'table' }>) {
  return (
    <table className="figures">
      {head && (
        <thead>
          <tr>
            {head.map((text, index) => (
              <th key={index} scope="col">
                {text}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(([first = '', ...figures], index) => {
          const [label, note] = first.split('\n')
          return (
            <tr key={index}>
              <th scope="row">
                {label} {note && <span className="small">{note}</span>}
              </th>
              {figures.map((text, column) => (
                <td key={column}>{text}</td>
              ))}
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}

function OneBlock({ block }: { block: Block }) {
  switch (block.type) {
    case 'heading':
    case 'subheading':
      return <p className="subheading">{block.text}</p>
    case 'text':
    case 'note':
      return <p className={block.type === 'note' ? 'small' : undefined}>{block.text}</p>
    case 'list': {
      const List = block.isNumbered ? 'ol' : 'ul'
      return (
        <List>
          {block.items.map((item, index) => (
            <li key={index}>{item}</li>
          ))}
        </List>
      )
    }
    case 'facts':
      return <Rows rows={block.rows} />
    case 'parties':
      return <Rows rows={block.parties.map(({ label, lines }) => [label, lines.join('\n')])} />
    case 'table':
      return <Table {...block} />
  }
}

/** Parts of a paper, on a page of the site. */
export const Blocks = ({ blocks }: { blocks: Block[] }) => (
  <div className="paper">
    {blocks.map((block, index) => (
      <OneBlock key={index} block={block} />
    ))}
  </div>
)
