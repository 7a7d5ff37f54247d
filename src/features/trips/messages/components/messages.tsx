import { formatSize } from '@/features/platform/files/limits'
import { formatDay } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import { Accordion } from '@/ui/accordion'
import { LinkedText } from '@/ui/linked-text'
import type { ShownMessage } from '../queries'

type Props = {
  messages: ShownMessage[]
  timeZone: string
  /** The address of an attachment, up to its id. */
  filePath: string
}

const Text = ({ message, filePath }: { message: ShownMessage; filePath: string }) => (
  <div className="stack">
    <div className="prose">
      <LinkedText text={message.body} />
    </div>
    {message.files.length > 0 && (
      <ul className="papers">
        {message.files.map(({ id, name, bytes }) => (
          <li key={id}>
            <a href={filePath + id} download>
              {name}
            </a>
            <span className="small">{formatSize(bytes)}</span>
          </li>
        ))}
      </ul>
    )}
  </div>
)

/** The newest in full, and the earlier ones folded. */
export function Messages({ messages: [newest, ...earlier], timeZone, filePath }: Props) {
  if (!newest) return null
  const dayOf = ({ sentAt }: ShownMessage) => formatDay(dayIn(timeZone, new Date(sentAt)))
  return (
    <div className="stack messages">
      <article className="day">
        <p className="label">{dayOf(newest)}</p>
        <h3>{newest.subject}</h3>
        <Text message={newest} filePath={filePath} />
      </article>
      {earlier.length > 0 && (
        <Accordion
          items={earlier.map((message) => ({
            title: (
              <>
                {message.subject} <span className="small">{dayOf(message)}</span>
              </>
            ),
            body: <Text {...{ message, filePath }} />,
          }))}
        />
      )}
    </div>
  )
}
