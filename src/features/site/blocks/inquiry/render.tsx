import { InquiryForm } from '@/features/contacts/inquiries/components/inquiry-form'
import type { InquiryBlock } from '@/payload-types'
import { Columns } from '../layout'
import type { BlockRenderer } from '../renderer'

export const renderInquiry: BlockRenderer<InquiryBlock> = ({ heading, note }, { source }) => (
  <Columns heading={heading} note={note}>
    <InquiryForm kind="question" subject={{ source }} />
  </Columns>
)
