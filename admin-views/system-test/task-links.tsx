import { Link } from '@payloadcms/ui'
import type { Task } from '@/features/office/system-test/checklist-item'

export const TaskLinks = ({ tasks }: { tasks: Task[] }) =>
  tasks.length > 0 && (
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
  )
