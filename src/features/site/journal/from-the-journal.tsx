import type { ArticleCard } from '@/features/catalog/journal/queries'
import { Section } from '@/ui/section'
import { ArticleCards } from './article-cards'

export const FromTheJournal = ({ articles }: { articles: ArticleCard[] }) =>
  articles.length > 0 && (
    <Section>
      <h2>From the journal</h2>
      <ArticleCards articles={articles} />
    </Section>
  )
