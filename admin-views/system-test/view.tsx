import { LinkButton } from '../panels/link-button'
import { Panel } from '../panels/panel'
import { staffView } from '../panels/staff-view'
import { LaunchChecklist } from './checklist'
import { Checks } from './checks'

export const SystemTestView = staffView({
  title: 'System test',
  intro: 'Five real checks. They move no money, leave no booking, and mail nobody but you.',
  allow: 'owner',
  render: () => (
    <>
      <Checks />
      <Panel title="Launch checklist">
        <LaunchChecklist />
      </Panel>
    </>
  ),
})

export const LaunchChecklistView = staffView({
  title: 'Launch checklist',
  intro: 'What is left to do before you sell. Each line is ticked off by itself once it is done.',
  allow: 'owner',
  render: () => (
    <>
      <LaunchChecklist />
      <div className="ct-row">
        <LinkButton label="Test mail, payments and ads" href="/admin/system-test" />
      </div>
    </>
  ),
})
