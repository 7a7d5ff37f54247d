export const generateStaticParams = () => []

const VOCABULARY = (
  'the a of and in to with from concrete tower mosaic station light morning road valley city ' +
  'architect built stands above river we walk photograph guide archive ministry palace bus stop'
).split(' ')
const PARAGRAPH = 60

/** A cached page of plain text, with as many words as its path asks for. */
export default async function Page({ params }: { params: Promise<{ words: string }> }) {
  const words = Array.from(
    { length: Number((await params).words) },
    (_, at) => VOCABULARY[Math.floor(Math.abs(Math.sin(at + 1)) * 1e6) % VOCABULARY.length],
  )
  return Array.from({ length: Math.ceil(words.length / PARAGRAPH) }, (_, at) => (
    <p key={at}>{words.slice(at * PARAGRAPH, (at + 1) * PARAGRAPH).join(' ')}</p>
  ))
}
