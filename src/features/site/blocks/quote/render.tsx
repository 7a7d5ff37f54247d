import styled from 'styled-components'
import type { QuoteBlock } from '@/payload-types'
import { SampleTag } from '@/ui/sample-tag'
import { Verbatim } from '@/ui/verbatim'
import { Columns } from '../layout'
import type { BlockRenderer } from '../renderer'

const LONG = 220

const Quotation = styled.figure`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px;
  padding-block: calc(var(--section) * 0.2);

  blockquote {
    max-width: 24em;
    font-size: clamp(1.625rem, 1.1rem + 2.1vw, 3rem);
    line-height: 1.18;
    letter-spacing: calc(-0.015em * var(--tight));
    white-space: pre-line;
  }

  blockquote.long {
    max-width: 30em;
    font-size: clamp(1.3125rem, 1.1rem + 0.9vw, 1.875rem);
    line-height: 1.34;
  }

  p::before {
    content: '“';
    position: absolute;
    translate: -100%;
    color: var(--accent-text);
  }

  p::after {
    content: '”';
    color: var(--accent-text);
  }

  b {
    display: block;
    color: var(--text);
    font-weight: 600;
  }
`

/** A quotation is often pasted with its marks. Those of quotations within it stay. */
const withoutMarks = (text: string) =>
  text
    .trim()
    .replace(/^["“„«]([^"“”„«»]*)["”“»]$/, '$1')
    .trim()

export const renderQuote: BlockRenderer<QuoteBlock> = ({ quote, author, source, isSample }) => {
  const words = withoutMarks(quote ?? '')
  return (
    words && (
      <Columns>
        <Quotation>
          <blockquote className={words.length > LONG ? 'long' : undefined}>
            <p>{words}</p>
          </blockquote>
          {(author || source || isSample) && (
            <figcaption className="small">
              {author && (
                <b>
                  <Verbatim>{author}</Verbatim>
                </b>
              )}
              {source} <SampleTag when={isSample} what="quotation" />
            </figcaption>
          )}
        </Quotation>
      </Columns>
    )
  )
}
