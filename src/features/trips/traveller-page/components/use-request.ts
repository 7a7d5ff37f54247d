import { useRouter } from 'next/navigation'
import { reasonFor } from '@/lib/base/api-client'
import { toast } from '@/ui/toast'
import { useForm, type FormValues } from '@/ui/use-form'

/** Posts a form, shows a toast, and refreshes the page's data. */
export function useRequest(post: (values: FormValues) => Promise<unknown>, done: string) {
  const { refresh } = useRouter()
  return useForm({
    missing: () => ({ title: 'Please fill in required fields' }),
    failure: (error) => ({
      title: 'Error',
      description: `That did not go through. ${reasonFor(error) ? 'The form says why.' : 'Please try again.'}`,
    }),
    send: async (values) => {
      await post(values)
      toast({ title: done })
      refresh()
    },
  })
}
