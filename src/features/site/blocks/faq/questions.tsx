import type { Payload } from 'payload'
import styled from 'styled-components'
import { published } from '@/lib/cms/access'

export const publishedFaqs = async (payload: Payload) =>
  (await payload.find({ collection: 'faqs', where: published, depth: 0, pagination: false })).docs

/** Beside a heading, the section's own border is already above the first question. */
export const Questions = styled.div`
  @media (min-width: 900px) {
    margin-top: -8px;

    .accordion details:first-of-type {
      border-top: 0;
    }
  }
`
