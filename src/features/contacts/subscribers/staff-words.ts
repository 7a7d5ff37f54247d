export const staffWords = {
  added: 'Email added successfully',
  updated: 'Email updated successfully',
  deleted: 'Email deleted successfully',
  question: 'Are you sure you want to delete this email?',
  failures: {
    GET: 'Failed to fetch email subscribers',
    POST: 'Failed to add email',
    PATCH: 'Failed to update email',
    DELETE: 'Failed to delete email',
  },
}
