import type { ReactNode } from 'react'
import styled from 'styled-components'
import { OutsideLink } from '@/ui/link'
import { SampleTag } from '@/ui/sample-tag'

const Cards = styled.dl`
  div {
    padding: 12px 0 8px;
    border-top: 1px solid var(--hairline);
  }
`

export function whatsAppCard(number: string | null | undefined, words: ReactNode) {
  const digits = number?.replace('(0)', '').replace(/\D/g, '').replace(/^00/, '')
  return {
    label: 'WhatsApp',
    link: digits && (
      <OutsideLink className="text-button" href={`https://wa.me/${digits}`}>
        {words}
      </OutsideLink>
    ),
  }
}

type Props = { cards: { label: string; link: ReactNode }[]; isSample?: boolean | null }

/** Ways to reach the operator. One that has no link is left out. */
export const ContactCards = ({ cards, isSample }: Props) => (
  <div>
    <Cards>
      {cards
        .filter(({ link }) => link)
        .map(({ label, link }) => (
          <div key={label}>
            <dt className="label">{label}</dt>
            <dd>{link}</dd>
          </div>
        ))}
    </Cards>
    <SampleTag when={isSample} what="contact details" />
  </div>
)
