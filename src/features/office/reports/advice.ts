import { count, withAnd } from '@/lib/base/words'
import type { InquiryReport } from './inquiries'

const MIN_INQUIRIES = 10

type Facts = Pick<InquiryReport, 'totalInquiries' | 'verifiedEmails' | 'tours' | 'countries'>
export type Advice = { title: string; text: string }

export const percent = (part: number, whole: number) =>
  Math.round((100 * part) / Math.max(1, whole))

const tooLittle = (has: number, what: string) =>
  `Too little data to recommend anything: ${has} of the ${MIN_INQUIRIES} inquiries ${what} that are needed.`

export const knownCountries = ({ countries }: Pick<Facts, 'countries'>) =>
  countries.flatMap(({ name, count }) => (name ? [{ name, count }] : []))

const sum = (rows: { count: number }[]) => rows.reduce((total, row) => total + row.count, 0)
const list = (rows: { name: string }[]) => withAnd(rows.map(({ name }) => name))

function tourCampaign({ tours }: Facts): Advice {
  const [best] = [...tours].sort((a, b) => b.count - a.count)
  if (!best || sum(tours) < MIN_INQUIRIES)
    return { title: 'Tour Campaign', text: tooLittle(sum(tours), 'about a tour') }
  return {
    title: `${best.title} Campaign`,
    text: `It draws ${best.count} of the ${sum(tours)} inquiries about a tour (${percent(best.count, sum(tours))}%). Advertise it first, if it has seats left.`,
  }
}

function verificationDrive({ totalInquiries, verifiedEmails }: Facts): Advice {
  const rest = totalInquiries - verifiedEmails
  const text = !totalInquiries
    ? 'Too little data to recommend anything: there are no inquiries.'
    : rest
      ? `${count(rest, 'inquiry has', 'inquiries have')} no verified address (${percent(rest, totalInquiries)}%). Look for typing mistakes, or use the phone number.`
      : 'Every address is verified. There is nothing to do.'
  return { title: 'Email Verification Drive', text }
}

export function geographicFocus(facts: Facts): Advice {
  const countries = knownCountries(facts)
  const top = countries.slice(0, 3)
  const text =
    sum(countries) < MIN_INQUIRIES
      ? tooLittle(sum(countries), 'with a known country')
      : `Focus geo-targeted ads on ${list(top)}: ${percent(sum(top), sum(countries))}% of the inquiries with a known country come from there.`
  return { title: 'Recommendation', text }
}

function geographicExpansion(facts: Facts): Advice {
  const countries = knownCountries(facts)
  const next = countries.slice(3, 6)
  const text =
    sum(countries) < MIN_INQUIRIES
      ? tooLittle(sum(countries), 'with a known country')
      : next.length
        ? `After your top three markets come ${list(next)}, with ${count(sum(next), 'inquiry', 'inquiries')}. Try a small campaign there.`
        : `All inquiries with a known country come from ${list(countries)}. Nothing points to another market yet.`
  return { title: 'Geographic Expansion', text }
}

export const marketingAdvice = (facts: Facts) =>
  [tourCampaign, verificationDrive, geographicExpansion].map((advise) => advise(facts))
