import styled from 'styled-components'
import { SignupForm } from '@/features/contacts/subscribers/components/signup-form'
import type { SignupBlock } from '@/payload-types'
import { Columns } from '../layout'
import type { BlockRenderer } from '../renderer'

const Panel = styled.div`
  display: grid;
  gap: 20px;
  max-width: 680px;
  padding: clamp(20px, 3vw, 40px);
  background: var(--concrete-100);
`

export const renderSignup: BlockRenderer<SignupBlock> = ({ heading, note }, { source }) => (
  <Columns heading={heading} note={note}>
    <Panel>
      {/* Without any words, the form would not say what one subscribes to. */}
      {!heading && !note && <p className="label">Newsletter</p>}
      <SignupForm source={source} />
    </Panel>
  </Columns>
)
