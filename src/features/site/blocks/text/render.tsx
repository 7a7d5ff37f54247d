import { hasText } from '@payloadcms/richtext-lexical/shared'
import { RichText } from '@/features/catalog/content/components/rich-text'
import type { TextBlock } from '@/payload-types'
import { Columns } from '../layout'
import type { BlockRenderer } from '../renderer'

export const renderText: BlockRenderer<TextBlock> = ({ heading, text }) =>
  (heading || hasText(text)) && (
    <Columns heading={heading}>
      <RichText text={text} />
    </Columns>
  )
