import { linkedParts, paragraphsOf } from '@/lib/base/linked-text'

/** Plain text as paragraphs, in which web and email addresses are links. */
export const LinkedText = ({ text }: { text: string }) =>
  paragraphsOf(text).map((paragraph, place) => (
    <p key={place} style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
      {linkedParts(paragraph).map(({ text, href }, index) =>
        href ? (
          <a key={index} href={href} rel="noreferrer">
            {text}
          </a>
        ) : (
          text
        ),
      )}
    </p>
  ))
