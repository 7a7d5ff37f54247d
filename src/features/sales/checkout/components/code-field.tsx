import { formatEuros } from '@/lib/base/money'
import { Field } from '@/ui/field'
import type { useDiscountCode } from './use-discount-code'

type Props = { code: ReturnType<typeof useDiscountCode>; error?: string }

export function CodeField({ code, error }: Props) {
  const { discount, problem, isChecking } = code
  const off = discount?.percent ? `${discount.percent}%` : formatEuros(discount?.amountCents ?? 0)
  const refusal = problem ? `${problem} The price below is without it.` : code.text && error
  const applied = discount && `${off} off the seats.`
  return (
    <div className="code">
      <Field
        label="Discount code"
        name="discountCode"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={100}
        enterKeyHint="done"
        value={code.text}
        onChange={({ target }) => code.type(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return
          event.preventDefault()
          code.apply()
        }}
        error={discount ? undefined : refusal}
        hint={applied}
      />
      <button
        type="button"
        className="button"
        aria-disabled={isChecking}
        onClick={discount ? code.remove : code.apply}
      >
        {discount ? 'Remove' : 'Apply'}
      </button>
      <span className="visually-hidden" role="status">
        {applied ?? problem}
      </span>
    </div>
  )
}
