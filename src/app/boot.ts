import { watchContent } from '@/features/content/watch-content'
import { cms } from './cms'

export async function boot() {
  void watchContent(await cms())
}
