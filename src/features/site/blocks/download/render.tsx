import styled from 'styled-components'
import { findDownload, toDownloadOffer } from '@/features/catalog/downloads/queries'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { toPicture } from '@/features/catalog/gallery/picture'
import { DownloadButton } from '@/features/contacts/subscribers/components/download-button'
import { SignupForm } from '@/features/contacts/subscribers/components/signup-form'
import { idOf } from '@/lib/cms/relation'
import type { DownloadBlock } from '@/payload-types'
import type { BlockRenderer } from '../renderer'

const Panel = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 28px clamp(28px, 4vw, 64px);
  align-items: start;
  padding: clamp(20px, 4vw, 56px);
  background: var(--concrete-100);
  overflow-wrap: anywhere;

  > div:not(.actions) {
    display: grid;
    gap: 16px;
  }

  h2 {
    font-size: clamp(1.625rem, 1.1rem + 1.6vw, 2.5rem);
  }

  img {
    max-height: 440px;
  }

  @media (min-width: 900px) {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;

    > .actions {
      place-self: end;
    }
  }
`

export const renderDownload: BlockRenderer<DownloadBlock> = async (block, { payload, source }) => {
  const download = await findDownload(payload, idOf(block.download))
  if (!download) return null
  const offer = toDownloadOffer(download)
  return (
    <Panel>
      <Photo picture={toPicture(download.picture)} sizes="(min-width: 900px) 40vw, 80vw" />
      <div>
        <p className="label">{offer.href ? 'Download' : `Download · ${offer.format}`}</p>
        <h2>{offer.title}</h2>
        {offer.description && <p className="prose">{offer.description}</p>}
      </div>
      {offer.href ? (
        <DownloadButton offer={offer} href={offer.href} />
      ) : (
        <SignupForm source={source} download={offer} />
      )}
    </Panel>
  )
}
