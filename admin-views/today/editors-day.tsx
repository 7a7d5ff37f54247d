import type { PayloadRequest } from 'payload'
import { contentTasks } from '@/features/office/today/content-tasks'
import { LinkButton } from '../panels/link-button'
import { TaskLists } from './task-lists'

export const EditorsDay = async ({ req }: { req: PayloadRequest }) => (
  <>
    <div className="ct-row">
      <LinkButton label="Add a tour" href="/admin/collections/tours/create" />
      <LinkButton label="Write an article" href="/admin/collections/articles/create" />
      <LinkButton label="Upload photos" href="/admin/collections/gallery-images" />
      <LinkButton label="Edit the home page" href="/admin/globals/home" />
    </div>
    <TaskLists lists={await contentTasks(req)} />
  </>
)
