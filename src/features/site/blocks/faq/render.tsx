import { PolicyText } from '@/features/catalog/departures/components/policy-text'
import { policyStatements } from '@/features/catalog/departures/policy-statement'
import type { FaqBlock } from '@/payload-types'
import { Accordion } from '@/ui/accordion'
import { Columns } from '../layout'
import { chosenOrAll, type BlockRenderer } from '../renderer'
import { publishedFaqs, Questions } from './questions'

export const renderFaq: BlockRenderer<FaqBlock> = async (block, { payload }) => {
  const faqs = chosenOrAll(block.questions, await publishedFaqs(payload))
  if (!faqs.length) return null
  const describePolicy = await policyStatements(payload)
  const hasHeadingAbove = Boolean(block.heading)
  const items = faqs.map(({ question, answer }) => ({
    title: question,
    body: <PolicyText text={answer} {...{ describePolicy, hasHeadingAbove }} />,
  }))
  return (
    <Columns heading={block.heading} note={block.note}>
      <Questions>
        <Accordion items={items} />
      </Questions>
    </Columns>
  )
}
