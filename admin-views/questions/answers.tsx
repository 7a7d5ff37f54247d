import {
  answerTo,
  earlierAnswers,
  inWords,
  questionsFor,
  valueOf,
} from '@/features/sales/bookings/answers'
import type { Asked } from '@/features/sales/bookings/questions'
import { isDetail } from '@/features/sales/bookings/traveller-details'
import type { Traveller } from '@/features/sales/bookings/travellers'
import { earlierQuestion } from '@/features/trips/questions/save-answers'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { ActionButton } from '../panels/action-button'
import { AnswerUpload } from './answer-upload'
import { AnswersForm, type Answered } from './answers-form'

/** The answers to the tour's own questions. The ready ones are in the booking's form. */
export function answersOf(booking: Booking, asked: Asked, traveller?: Traveller) {
  const answerer = traveller ?? booking
  const own = questionsFor(asked, traveller).filter(({ name }) => !isDetail(name))
  return [...own, ...earlierAnswers(answerer, own).map(earlierQuestion)].map(
    ({ name, label, input }, index) => ({
      ...({ name, label, input, value: valueOf(answerer, name) } satisfies Answered),
      isAsked: index < own.length,
      fileId: idOf(answerTo(answerer, name)?.file),
    }),
  )
}

type Props = { booking: Booking; travellerId?: string; answers: ReturnType<typeof answersOf> }

export function Answers({ booking, travellerId, answers }: Props) {
  if (!answers.length) return null
  const path = `/api/bookings/${booking.id}`
  const typed = answers.filter(({ input }) => input !== 'file')
  return (
    <>
      <dl className="ct-said">
        {answers.map(({ name, label, input, value, isAsked, fileId }) => (
          <div key={name}>
            <dt className="ct-muted">
              {label}
              {!isAsked && ' (no longer asked)'}
            </dt>
            <dd className="ct-row">
              {fileId ? (
                <a href={`/api/files/${fileId}/download`}>{value}</a>
              ) : (
                <span>{inWords({ input }, value) || '–'}</span>
              )}
              {input === 'file' && isAsked && (
                <AnswerUpload
                  path={`${path}/answer-file`}
                  label={fileId ? 'Replace' : 'Upload'}
                  fields={{ question: name, travellerId: travellerId ?? '' }}
                />
              )}
              {fileId && (
                <ActionButton
                  label="Remove"
                  path={`${path}/answers`}
                  body={{ travellerId, answers: { [name]: '' }, shown: { [name]: value } }}
                  question={`“${value}” is deleted for good.`}
                />
              )}
            </dd>
          </div>
        ))}
      </dl>
      {typed.length > 0 && (
        <div className="ct-row">
          <AnswersForm path={`${path}/answers`} travellerId={travellerId} answers={typed} />
        </div>
      )}
    </>
  )
}
