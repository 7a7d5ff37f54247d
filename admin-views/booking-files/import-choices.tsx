import type { ColumnChoices } from '@/features/sales/booking-files/meanings'
import type { DateOrder, Question } from '@/features/sales/booking-files/report'
import { count } from '@/lib/base/words'
import { LabelledSelect } from '../panels/labelled-select'
import { Answer, Doubt } from '../panels/table-import/columns'
import type { FileChoice } from '../panels/table-import/use-import'

type Answers = { dateOrder?: DateOrder; addSimilar?: boolean }

export type Choice = FileChoice & Answers & { columns?: ColumnChoices }

type Props = { questions: Question[]; choice: Answers; change: (changed: Answers) => void }

const ANSWERS: Record<Question['about'], { label: string; answers: [string, Answers][] }> = {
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
export const Questions = ({ questions, choice, change }: Props) =>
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
