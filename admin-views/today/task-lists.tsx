import { Link } from '@payloadcms/ui'
import type { TaskList } from '@/features/office/today/task-list'
import { ResendAll } from '../mail/resend-all'

const Tasks = ({ heading, total, tasks, all, canResend }: TaskList) => (
  <section className="ct-panel" aria-label={heading}>
    <h2>
      {heading} ({total})
    </h2>
    <ul>
      {tasks.map(({ title, detail, href }, index) => (
        <li key={index}>
          <Link href={href} prefetch={false}>
            {title}
          </Link>
          <span className="ct-muted">{detail}</span>
        </li>
      ))}
    </ul>
    {all && total > tasks.length && (
      <Link href={all} prefetch={false}>
        See all {total}
      </Link>
    )}
    {canResend && <ResendAll />}
  </section>
)

export const TaskLists = ({ lists }: { lists: TaskList[] }) =>
  lists.length ? (
    <div className="ct-tasks">
      {lists.map((list) => (
        <Tasks key={list.heading} {...list} />
      ))}
    </div>
  ) : (
    <p className="ct-muted">Nothing needs you just now.</p>
  )
