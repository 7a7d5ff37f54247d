import { Button } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import {
  MEANINGS,
  type ColumnChoice,
  type Meaning,
} from '@/features/contacts/subscriber-files/meanings'
import type {
  ImportPreview,
  PreviewColumn,
  Question,
} from '@/features/contacts/subscriber-files/report'
import { count } from '@/lib/base/words'
import type { Choice } from '../panels/table-import/use-import'

type Props = { preview: ImportPreview; choice: Choice; change: (changed: Partial<Choice>) => void }
type ColumnProps = {
  column: PreviewColumn
  chosen?: ColumnChoice
  question?: Question
  choose: (choice: ColumnChoice) => void
}

const QuestionBox = ({ question, children }: { question: Question; children?: ReactNode }) => (
  <div className="ct-doubt">
    <p>
      {question.text} {count(question.rows.length, 'row is', 'rows are')} not confirmed until you
      say what it means.
    </p>
    {children && <div className="ct-row">{children}</div>}
  </div>
)

const Answer = ({ label, onClick }: { label: string; onClick: () => void }) => (
  <Button buttonStyle="secondary" margin={false} onClick={onClick}>
    {label}
  </Button>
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
    <li className="ct-column">
      <div>
        <b>{column.heading || `Column ${column.column}`}</b>
        <p className="ct-muted">{column.examples.join(' · ') || 'Empty'}</p>
      </div>
      <div className="ct-field">
        {/*
         * One column must hold the addresses. To change it, staff choose Email for another column.
         */}
        {column.meaning === 'email' ? (
          'Taken as the addresses'
        ) : (
          <select
            aria-label={`Take column ${column.column} ${column.heading} as`}
            value={isUnexplained ? '' : meaning}
            onChange={({ target }) => take(target.value as Meaning)}
          >
            {isUnexplained && <option value="">Not understood</option>}
            {Object.entries(MEANINGS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        )}
      </div>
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
    </li>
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
  const ignored = columns.filter(isIgnored)
  return (
    <section className="ct-stack">
      <h3>Columns</h3>
      <ul>{columns.filter((column) => !isIgnored(column)).map(row)}</ul>
      {ignored.length > 0 && (
        <details open={ignored.length < 4}>
          <summary>{count(ignored.length, 'column is', 'columns are')} ignored</summary>
          <ul>{ignored.map(row)}</ul>
        </details>
      )}
    </section>
  )
}
