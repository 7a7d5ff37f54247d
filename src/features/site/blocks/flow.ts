import styled from 'styled-components'

/** The space between blocks, and the layouts of `layout.tsx`. A heading opens a new chapter. */
export const Flow = styled.div`
  margin-block: var(--section);

  > section {
    margin: calc(var(--section) * 0.6) var(--margin) 0;
  }

  > .chapter {
    margin-top: var(--section);
  }

  > [data-block='picture'] {
    margin-inline: 0;
  }

  > :is([data-block='picture'], [data-block='pair'])
    + :is([data-block='picture'], [data-block='pair']) {
    margin-top: var(--gap);
  }

  .ruled {
    padding-top: 20px;
    border-top: 1px solid var(--text);
  }

  .columns,
  .stacked {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 28px var(--gap);
  }

  .stacked {
    row-gap: clamp(28px, 4vw, 56px);
  }

  .columns > div,
  .stacked > div:has(> h2, > .note) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px;
    align-content: start;
  }

  .columns > div:empty {
    display: none;
  }

  .columns > div:first-child > .plates {
    max-width: calc(380px * var(--ratio));
  }

  .note {
    max-width: 34em;
    white-space: pre-line;
  }

  .prose > * + :is(h2, h3) {
    margin-top: 1.6em;
  }

  @media (min-width: 900px) {
    .columns {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }

    .columns > div + div {
      grid-column: 2 / span 2;
    }
  }
`
