import styled from 'styled-components'
import type { PairBlock } from '@/payload-types'
import { picturesOf, Plates } from '../plates'
import type { BlockRenderer } from '../renderer'

const Pair = styled.div`
  .plates {
    margin-left: auto;
  }
`

export const renderPair: BlockRenderer<PairBlock> = (block, { isAtTop }) => {
  const pictures = picturesOf(block.pictures)
  return (
    pictures.length > 0 && (
      <Pair>
        <Plates pictures={pictures} width={92} isAtTop={isAtTop} />
      </Pair>
    )
  )
}
