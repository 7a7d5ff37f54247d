import type { Payload } from 'payload'
import styled from 'styled-components'
import type { Page, View } from '@/features/catalog/content/page'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { toPicture } from '@/features/catalog/gallery/picture'
import { InquiryForm } from '@/features/contacts/inquiries/components/inquiry-form'
import type { Site } from '@/payload-types'
import { OutsideLink } from '@/ui/link'
import { ContactCards, whatsAppCard } from './components/contact-cards'

const Split = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);

  > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 28px;
    align-content: start;
    padding: clamp(40px, 5vw, 72px) var(--margin) var(--section);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(200px, 100%), 1fr));
    gap: 0 20px;
    max-width: 680px;
  }

  @media (min-width: 900px) {
    grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);

    > img {
      position: sticky;
      top: var(--header);
      height: calc(100svh - var(--header));
    }
  }
`

const handleOf = (url: string) =>
  `@${new URL(url).pathname.split('/').findLast(Boolean) ?? 'instagram'}`

export async function contactPage(
  payload: Payload,
  { contact }: Site,
  { draft }: View,
): Promise<Page> {
  const { heading, intro, replyNote, picture } = await payload.findGlobal({
    slug: 'contact-page',
    draft,
  })
  const { email, whatsapp, instagram, isSample } = contact ?? {}
  const cards = [
    {
      label: 'Email',
      link: email && (
        <a className="text-button" href={`mailto:${email}`} translate="no">
          {email}
        </a>
      ),
    },
    whatsAppCard(whatsapp, whatsapp),
    {
      label: 'Instagram',
      link: instagram && (
        <OutsideLink className="text-button" href={instagram}>
          {handleOf(instagram)}
        </OutsideLink>
      ),
    },
  ]
  return {
    title: heading,
    description: intro,
    image: picture,
    body: (
      <Split>
        <div>
          <h1>{heading}</h1>
          <p className="lead">{[intro, replyNote].filter(Boolean).join(' ')}</p>
          <InquiryForm kind="contact" subject={{ source: 'Contact Page' }} />
          <ContactCards cards={cards} isSample={isSample} />
        </div>
        <Photo picture={toPicture(picture)} sizes="(min-width: 900px) 50vw, 100vw" />
      </Split>
    ),
  }
}
