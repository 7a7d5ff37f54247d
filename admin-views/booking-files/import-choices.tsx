import {
  JOINED,
  MEANINGS,
  type ColumnChoices,
  type Meaning,
} from '@/features/sales/booking-files/meanings'
import type { DateOrder, PreviewColumn, Question } from '@/features/sales/booking-files/report'
import { count } from '@/lib/base/words'
import { LabelledSelect } from '../panels/labelled-select'
import { Answer, Column, ColumnList, Doubt } from '../panels/table-import/columns'
import type { FileChoice } from '../panels/table-import/use-import'

export type Choice = FileChoice & {
  columns?: ColumnChoices
  dateOrder?: DateOrder
  addSimilar?: boolean
}

type Props = { choice: Choice; change: (changed: Partial<Choice>) => void }

const ANSWERS: Record<Question['about'], { label: string; answers: [string, Partial<Choice>][] }> =
  {
    dateOrder: {
      label: 'Dates such as 05/06/2027',
      answers: [
        ['The day comes first', { dateOrder: 'day-first' }],
        ['The month comes first', { dateOrder: 'month-first' }],
      ],
    },
    addSimilar: {
      label: 'Rows that resemble a booking',
      answers: [
        ['Skip them', { addSimilar: false }],
        ['Add them as further bookings', { addSimilar: true }],
      ],
    },
  }

const TOPICS = Object.keys(ANSWERS) as Question['about'][]

/** Asks each open question. An answered one stays as a choice, so that a wrong answer can be changed. */
export const Questions = ({ questions, choice, change }: Props & { questions: Question[] }) =>
  TOPICS.map((about) => {
    const { label, answers } = ANSWERS[about]
    const given = answers.find(([, answer]) => answer[about] === choice[about])
    if (given)
      return (
        <LabelledSelect
          key={about}
          label={label}
          options={answers.map(([text]) => [text, text])}
          value={given[0]}
          onChange={(chosen) => change(answers.find(([text]) => text === chosen)?.[1] ?? {})}
        />
      )
    const question = questions.find((each) => each.about === about)
    return (
      question && (
        <Doubt
          key={about}
          text={`${question.text} ${count(question.rows.length, 'row waits', 'rows wait')} for your answer.`}
        >
          {answers.map(([text, answer]) => (
            <Answer key={text} label={text} onClick={() => change(answer)} />
          ))}
        </Doubt>
      )
    )
  })

export function Columns({
  columns,
  isRefused,
  choice,
  change,
}: Props & { columns: PreviewColumn[]; isRefused: boolean }) {
  const chosen = choice.columns ?? {}

  function row(column: PreviewColumn) {
    function take(as: Meaning) {
      const canRepeat = as === 'ignore' || JOINED.includes(as)
      const kept = Object.entries(chosen).filter(([, other]) => canRepeat || other.as !== as)
      change({ columns: { ...Object.fromEntries(kept), [column.column]: { as } } })
    }
    const value = chosen[column.column]?.as ?? column.meaning
    return <Column key={column.column} {...{ column, value }} meanings={MEANINGS} onChange={take} />
  }

  const isIgnored = ({ column, meaning }: PreviewColumn) => meaning === 'ignore' && !chosen[column]
  // In a refused file all columns stay in view, because one of them needs a choice.
  return (
    <ColumnList {...{ columns, row }} isIgnored={(column) => !isRefused && isIgnored(column)} />
  )
}
