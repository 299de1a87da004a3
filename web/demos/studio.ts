// Shows the job that the address names. Each is opened when it is first wanted, and then keeps running.
import { acceptFiles } from './shared/files.js';
import { attempt, byId, element, showProblem } from './shared/page.js';
import type { Job } from './studio/job.js';
import { openMockup } from './studio/mockup.js';
import { openProjection } from './studio/projection.js';
import { openStraighten } from './studio/straighten.js';

const OPENERS = new Map([
  ['#projection', openProjection],
  ['#straighten', openStraighten],
]);
const opened = new Map<() => Promise<Job>, Promise<Job>>();
const main = byId('job', HTMLElement);

function currentJob(): Promise<Job> {
  const open = OPENERS.get(location.hash) ?? openMockup;
  const job = opened.get(open) ?? open();
  opened.set(open, job);
  return job;
}

async function show(): Promise<void> {
  const { hash } = location;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.jobs a')) {
    link.ariaCurrent = String(link.hash === (OPENERS.has(hash) ? hash : '#mockup'));
  }
  main.replaceChildren(element('p', { className: 'muted' }, 'Opening…'));
  const { stage, panel } = await currentJob();
  if (hash === location.hash) main.replaceChildren(stage, panel);
}

function start(): Promise<never> {
  attempt(show);
  addEventListener('hashchange', () => {
    attempt(show);
  });
  acceptFiles((file) => {
    attempt(async () => (await currentJob()).takeFile(file));
  });
  byId('problem', HTMLElement).addEventListener('click', () => {
    showProblem();
  });
  return new Promise(() => undefined);
}

// Two tabs would save over each other's work, so one holds a lock for as long as it is open.
main.append(element('p', { className: 'muted' }, 'If the studio is open in another tab, close that to go on here.'));
attempt(() => navigator.locks.request('mirrorwarp-studio', start));
