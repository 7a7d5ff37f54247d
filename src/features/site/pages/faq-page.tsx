import type { SerializedBlockNode } from '@payloadcms/richtext-lexical'
import { convertLexicalToPlaintext } from '@payloadcms/richtext-lexical/plaintext'
import type { Payload } from 'payload'
import type { Page } from '@/features/catalog/content/page'
import {
  policyStatements,
  statementText,
  type DescribePolicy,
} from '@/features/catalog/departures/policy-statement'
import { InquiryForm } from '@/features/contacts/inquiries/components/inquiry-form'
import { publishedFaqs, Questions } from '@/features/site/blocks/faq/questions'
import type { Faq, PolicyBlock, Site } from '@/payload-types'
import { Accordion } from '@/ui/accordion'
import { JsonLd } from '@/ui/json-ld'
import { Link } from '@/ui/link'
import { PageHead, Spread } from '@/ui/section'
import { ContactCards, whatsAppCard } from './components/contact-cards'
import { PolicyText } from '@/features/catalog/departures/components/policy-text'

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

export const faqPage = async (payload: Payload, site: Site) =>
  pageOf(payload, site, await publishedFaqs(payload))

/** The page with one question's draft in its place, and open. */
export async function faqPreview(payload: Payload, site: Site, draft: Faq) {
  const others = (await publishedFaqs(payload)).filter(({ id }) => id !== draft.id)
  const faqs = [...others, { ...draft, question: draft.question || 'Untitled question' }].sort(
    (a, b) => (a.position ?? 0) - (b.position ?? 0) || a.createdAt.localeCompare(b.createdAt),
  )
  return pageOf(payload, site, faqs, draft.id)
}

async function pageOf(
  payload: Payload,
  { contact }: Site,
  faqs: Faq[],
  openId?: string,
): Promise<Page> {
  const [{ replyNote }, describePolicy] = await Promise.all([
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
        {faqs.length > 0 && (
          <Spread aside={<h2>Before you book</h2>}>
            <Questions>
              <Accordion
                items={faqs.map(({ id, question, answer }) => ({
                  title: question,
                  isOpen: id === openId,
                  body: <PolicyText text={answer} describePolicy={describePolicy} />,
                }))}
              />
            </Questions>
          </Spread>
        )}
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
        {faqs.length > 0 && <JsonLd data={structuredData(faqs, describePolicy)} />}
      </>
    ),
  }
}
