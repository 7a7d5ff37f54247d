import { Banner, Button } from '@payloadcms/ui'
import { MAX_CONFIRMED, type PreviewLine } from '@/features/sales/bank-statements/report'
import { formatEuros, sumOf } from '@/lib/base/money'
import { count } from '@/lib/base/words'

type Props = {
  lines: PreviewLine[]
  busy?: 'reading' | 'importing'
  problem?: string
  mail: boolean
  setMail: (mail: boolean) => void
  onConfirm: (shownByRow: Record<string, string | undefined>) => void
}

export function ConfirmBar({ lines, busy, problem, mail, setMail, onConfirm }: Props) {
  const sent = lines.slice(0, MAX_CONFIRMED)
  const which = `${sent.length < lines.length ? 'the first ' : ''}${count(sent.length, 'payment')}`
  const label = sent.length ? `Record ${which}, ${formatEuros(sumOf(sent))}` : 'Nothing is ticked'
  return (
    <div className="ct-bank-confirm">
      {problem && (
        <div role="alert">
          <Banner type="error">{problem}</Banner>
        </div>
      )}
      <div className="ct-row">
        <Button
          size="large"
          margin={false}
          disabled={!sent.length || Boolean(busy)}
          onClick={() => onConfirm(Object.fromEntries(sent.map(({ row, shown }) => [row, shown])))}
        >
          {busy === 'importing' ? 'Recording…' : label}
        </Button>
        <label className="ct-tick">
          <input
            type="checkbox"
            checked={mail}
            onChange={({ target }) => setMail(target.checked)}
          />
          Send the usual receipts and confirmations
        </label>
      </div>
    </div>
  )
}
