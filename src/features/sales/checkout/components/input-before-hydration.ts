import type { Details } from '@/features/sales/bookings/components/saved-checkout'

/** What was typed or chosen before the page's scripts arrived, which React would otherwise undo. */
export function inputBeforeHydration(form: HTMLFormElement): Partial<Details> {
  const texts = form.querySelectorAll<HTMLInputElement>('.field :is(input, textarea)')
  const ticked = (name: string) => [
    ...form.querySelectorAll<HTMLInputElement>(`[name=${name}]:checked:not([checked])`),
  ]
  const changed = [
    ...[...texts].filter(({ value, defaultValue }) => value !== defaultValue),
    ...[...form.querySelectorAll('select')].filter(
      (select) => select.querySelector<HTMLOptionElement>('[selected]')?.selected === false,
    ),
    ...ticked('plan'),
  ]
  const extras = ticked('extras').map(({ value }) => ({ id: value, count: 1 }))
  return {
    ...Object.fromEntries(changed.map(({ name, value }) => [name, value])),
    ...(extras.length > 0 && { extras }),
  }
}
