import styled from 'styled-components'
import { TourLayout } from '@/features/site/tour-page/components/tour-layout'

export const QuoteLayout = styled(TourLayout)`
  h1 {
    overflow-wrap: anywhere;
  }

  .note,
  .asked p:last-child {
    max-width: 65ch;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .note {
    padding-left: clamp(16px, 2vw, 28px);
    border-left: 3px solid var(--accent-line);
    font-size: clamp(1.125rem, 1rem + 0.4vw, 1.375rem);
  }

  .asked {
    display: grid;
    gap: 4px;
  }

  .chapters .form > .button:not(.primary),
  .chapters > section > .button {
    justify-self: start;
  }
`
