import type { SerializedBlockNode } from '@payloadcms/richtext-lexical'
import { convertLexicalToPlaintext } from '@payloadcms/richtext-lexical/plaintext'
import type { Payload } from 'payload'
import styled from 'styled-components'
import type { Page } from '@/features/catalog/content/page'
import {
  policyStatements,
  statementText,
  type DescribePolicy,
} from '@/features/catalog/departures/policy-statement'
import { InquiryForm } from '@/features/contacts/inquiries/components/inquiry-form'
import type { Faq, PolicyBlock, Site } from '@/payload-types'
import { Accordion } from '@/ui/accordion'
import { JsonLd } from '@/ui/json-ld'
import { Link } from '@/ui/link'
import { PageHead, Spread } from '@/ui/section'
import { ContactCards, whatsAppCard } from './components/contact-cards'
import { PolicyText } from '@/features/catalog/departures/components/policy-text'

// When the questions are beside the heading, the section's own border is already above the first
// one.
const Questions = styled.div`
  @media (min-width: 900px) {
    margin-top: -8px;

    .accordion details:first-of-type {
      border-top: 0;
    }
  }
`

function structuredData(faqs: Faq[], describePolicy: DescribePolicy) {
  const policy = ({ node }: { node: SerializedBlockNode }) => {
    const statement = describePolicy(node.fields as PolicyBlock)
    return statement ? `\n\n${statementText(statement)}` : ''
  }
  return {
    '@type': 'FAQPage',
    mainEntity: faqs.map(({ question, answer }) => ({
      '@type': 'Question',
      name: question,
      acceptedAnswer: {
        '@type': 'Answer',
        text: convertLexicalToPlaintext({ data: answer, converters: { blocks: { policy } } }),
      },
    })),
  }
}

export async function faqPage(payload: Payload, { contact }: Site): Promise<Page> {
  const [{ docs: faqs }, { replyNote }, describePolicy] = await Promise.all([
    payload.find({ collection: 'faqs', depth: 0, pagination: false }),
    payload.findGlobal({ slug: 'contact-page', depth: 0 }),
    policyStatements(payload),
  ])
  const cards = [
    whatsAppCard(contact?.whatsapp, 'Chat on WhatsApp'),
    {
      label: 'Email support',
      link: (
        <Link className="text-button" href="/contact">
          Write to us
        </Link>
      ),
    },
  ]
  return {
    title: 'Frequently Asked Questions',
    description: 'Booking, paying, cancelling and travelling with us.',
    body: (
      <>
        <PageHead title="Frequently Asked Questions" />
        <Spread aside={<h2>Before you book</h2>}>
          <Questions>
            <Accordion
              items={faqs.map(({ question, answer }) => ({
                title: question,
                body: <PolicyText text={answer} describePolicy={describePolicy} />,
              }))}
            />
          </Questions>
        </Spread>
        <Spread
          aside={
            <>
              <h2>Ask us anything</h2>
              {replyNote && <p>{replyNote}</p>}
              <ContactCards cards={cards} isSample={contact?.isSample} />
            </>
          }
        >
          <InquiryForm kind="faq" subject={{ source: 'FAQ Page' }} />
        </Spread>
        <JsonLd data={structuredData(faqs, describePolicy)} />
      </>
    ),
  }
}
