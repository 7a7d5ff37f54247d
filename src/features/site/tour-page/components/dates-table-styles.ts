import { css } from 'styled-components'

/** The table is a client component, so the tour's layout carries its styles. */
export const datesTableStyles = css`
  .dates-table {
    font: 500 1rem / 1.35 var(--font-display);
    text-align: left;
  }

  .dates-table tr {
    border-bottom: 1px solid var(--hairline);
  }

  .dates-table :is(th, td) {
    padding: 16px 20px 16px 0;
    font-weight: inherit;
    vertical-align: baseline;
  }

  .dates-table thead th {
    padding-block: 0 10px;
  }

  .dates-table b {
    font-size: 1.1875rem;
    font-weight: 600;
    letter-spacing: calc(-0.018em * var(--tight));
  }

  .dates-table .small {
    display: block;
    margin-top: 2px;
  }

  .dates-table td:last-child {
    padding-right: 0;
    text-align: right;
    vertical-align: middle;
  }

  .dates-table dialog {
    text-align: left;
  }

  .dates-table td > .button {
    gap: 0;
    min-width: 104px;
  }

  section:not(.dark) > .dates-table .free {
    color: var(--success);
    font-weight: 600;
  }

  @media (max-width: 699px) {
    .dates-table thead {
      display: none;
    }

    .dates-table tbody tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 4px 16px;
      padding-block: 16px;
    }

    .dates-table tbody tr:first-child {
      padding-top: 0;
    }

    .dates-table :is(th, td) {
      padding: 0;
    }

    .dates-table th {
      grid-column: 1 / -1;
      margin-bottom: 4px;
    }

    .dates-table td b {
      font-size: 1rem;
    }

    .dates-table td > b:only-child::after {
      content: ' per person';
      color: var(--muted);
      font-size: 0.875rem;
      font-weight: 400;
      letter-spacing: 0;
    }

    .dates-table td .small {
      display: inline;
    }

    .dates-table td:last-child {
      grid-area: 2 / 2 / 4;
      align-self: end;
    }
  }
`
