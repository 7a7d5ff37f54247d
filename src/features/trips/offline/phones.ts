import { markup } from '@/lib/base/html'

/** Seven to fifteen digits, with what people put between them. */
const NUMBER = /(\(?(?:\+ ?|(?<![\p{L}\d]))\d(?:[\p{Zs}\p{Pd}./()]{0,2}\d){6,14})(?![\d:])/u

const DATE = /^(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})(?!\d)/

/** The (0) of +44 (0)20 is dialled only from within the country. */
const dialled = (number: string) =>
  (number.includes('+') ? number.replace('(0)', '') : number).replace(/[^+\d]/g, '')

/**
 * A text in which each phone number can be tapped. Where other long numbers are usual, as beside an
 * insurer's name, `onlyInternational` leaves those without a + alone.
 */
export const withPhoneLinks = (text: string, { onlyInternational = false } = {}) =>
  markup`${text.split(NUMBER).map((part, index) => {
    const isPhone = index % 2 && !DATE.test(part) && (!onlyInternational || part.includes('+'))
    return isPhone
      ? markup`<a class="phone" href="tel:${dialled(part)}" translate="no">${part}</a>`
      : part
  })}`
