import styled from 'styled-components'

const Grid = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(140px, 28%), 1fr));
  gap: 0 var(--gap);

  div {
    padding: 12px 0 22px;
    border-top: 1px solid var(--hairline);
  }

  dd {
    margin-top: 4px;
    font: 500 clamp(1rem, 0.95rem + 0.25vw, 1.125rem) / 1.3 var(--font-display);
  }
`

export const FactsGrid = ({ facts }: { facts: { label: string; value: string }[] }) =>
  facts.length > 0 && (
    <Grid>
      {facts.map(({ label, value }, index) => (
        <div key={index}>
          <dt className="label">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </Grid>
  )
