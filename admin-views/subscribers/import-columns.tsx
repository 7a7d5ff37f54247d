import type { ReactNode } from 'react'
import {
  MEANINGS,
  type ColumnChoice,
  type ColumnChoices,
  type Meaning,
} from '@/features/contacts/subscriber-files/meanings'
import type {
  ImportPreview,
  PreviewColumn,
  Question,
} from '@/features/contacts/subscriber-files/report'
import { count } from '@/lib/base/words'
import { Answer, Column, ColumnList, Doubt } from '../panels/table-import/columns'
import type { FileChoice } from '../panels/table-import/use-import'

export type Choice = FileChoice & { optedIn: boolean; optedOut?: boolean; columns?: ColumnChoices }

type Props = { preview: ImportPreview; choice: Choice; change: (changed: Partial<Choice>) => void }
type ColumnProps = {
  column: PreviewColumn
  chosen?: ColumnChoice
  question?: Question
  choose: (choice: ColumnChoice) => void
}

const QuestionBox = ({ question, children }: { question: Question; children?: ReactNode }) => (
  <Doubt
    text={`${question.text} ${count(question.rows.length, 'row is', 'rows are')} not confirmed until you say what it means.`}
  >
    {children}
  </Doubt>
)

function Answers({ column, chosen, choose }: ColumnProps) {
  const ticked = chosen?.optedOut ?? []
  const toggled = (answer: string) =>
    ticked.includes(answer) ? ticked.filter((other) => other !== answer) : [...ticked, answer]
  return (
    <fieldset className="ct-answers">
      <legend>Which answers mean “opted out”?</legend>
      {column.answers.map(({ answer }) => (
        <label key={answer} className="ct-choice">
          <input
            type="checkbox"
            checked={ticked.includes(answer)}
            onChange={() => choose({ as: 'answers', optedOut: toggled(answer) })}
          />
          {answer || <i>Empty</i>}
        </label>
      ))}
    </fieldset>
  )
}

function ColumnRow(props: ColumnProps) {
  const { column, chosen, question, choose } = props
  const meaning = chosen?.as ?? column.meaning
  const optedOut = column.answers.flatMap(({ answer, optedOut }) => (optedOut ? [answer] : []))
  const take = (as: Meaning) => choose(as === 'answers' ? { as, optedOut } : { as })
  const isUnexplained = question && meaning === 'ignore' && !chosen
  return (
    <Column
      column={column}
      meanings={MEANINGS}
      value={isUnexplained ? '' : meaning}
      onChange={take}
      // One column must hold the addresses. To change it, staff choose Email for another column.
      fixedAs={column.meaning === 'email' ? 'Taken as the addresses' : undefined}
    >
      {meaning === 'answers' && <Answers {...props} />}
      {question && (
        <QuestionBox question={question}>
          {meaning !== 'answers' && (
            <>
              {' '}
              <Answer label="Choose the opt-outs" onClick={() => take('answers')} />
              <Answer
                label="These are not opt-outs"
                onClick={() => choose({ as: meaning, restIsFine: true })}
              />
            </>
          )}
        </QuestionBox>
      )}
    </Column>
  )
}

export function FileQuestions({ preview: { questions, format }, change }: Props) {
  return questions.map((question) => {
    if (question.about === 'column') return null
    return (
      <QuestionBox key={question.text} question={question}>
        {question.about === 'title' ? (
          <Answer label="They have not opted out" onClick={() => change({ optedOut: false })} />
        ) : (
          format.kind === 'xlsx' && (
            <Answer
              label={`Go by “${format.sheet}” alone`}
              onClick={() => change({ sheet: format.sheet })}
            />
          )
        )}
      </QuestionBox>
    )
  })
}

export function Columns({ preview: { columns, questions }, choice, change }: Props) {
  const chosen = choice.columns ?? {}
  const questionOn = ({ column }: PreviewColumn) => questions.find((one) => one.column === column)

  function row(column: PreviewColumn) {
    function choose(next: ColumnChoice) {
      const kept = Object.entries(chosen).filter(([, { as }]) => as !== 'email' || next.as !== as)
      change({ columns: { ...Object.fromEntries(kept), [column.column]: next } })
    }
    const props = { column, chosen: chosen[column.column], question: questionOn(column), choose }
    return <ColumnRow key={column.column} {...props} />
  }

  const isIgnored = (column: PreviewColumn) =>
    column.meaning === 'ignore' && !questionOn(column) && !chosen[column.column]
  return <ColumnList {...{ columns, isIgnored, row }} />
}
