// Finds the browser that tests and benchmarks run in, and installs one if there is none.
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findProgram, run, step, TaskError } from './shell.js';

export const IN_FIREFOX = process.env.MIRRORWARP_BROWSER === 'firefox';

/** Of the systems with apt, only Debian has browsers that run without snap. */
const canInstall = () =>
  process.getuid?.() === 0 && existsSync('/etc/dpkg/origins/debian') && !existsSync('/etc/dpkg/origins/ubuntu');

/** @param {string[]} packages */
function installFromDebian(...packages) {
  run('apt-get', ['update']);
  run('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** @returns {string | undefined} */
function findChromium() {
  const downloaded = chromium.executablePath();
  return (
    process.env.CHROMIUM ??
    findProgram('chromium', 'google-chrome') ??
    (existsSync(downloaded) ? downloaded : undefined)
  );
}

export function ensureChromium() {
  if (findChromium()) return;
  step('Installing Chromium (once)');
  if (canInstall()) installFromDebian('chromium');
  else run(process.execPath, ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium']);
}

const findFirefox = () => process.env.FIREFOX ?? findProgram('firefox', 'firefox-esr');

/** @returns {string[]} What goes before a command to give it a display, without which Firefox has no WebGL. */
export function ensureFirefox() {
  const needsDisplay = process.platform === 'linux' && !process.env.DISPLAY;
  if (!findFirefox() || (needsDisplay && !findProgram('xvfb-run'))) {
    if (!canInstall()) throw new TaskError('Install Firefox or set FIREFOX to its path. Without a display, also Xvfb.');
    step('Installing Firefox (once)');
    installFromDebian('firefox-esr', 'xvfb', 'xauth', 'libgl1-mesa-dri', 'libegl1', 'libgl1', 'libpci3');
  }
  return needsDisplay ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1200x24'] : [];
}

export async function launchBrowser() {
  if (!IN_FIREFOX) return launchChromium();
  // Later versions send a command that Firefox ESR does not know.
  const { firefox } = await import('playwright-for-firefox');
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath: findFirefox(),
    headless: false,
    firefoxUserPrefs: { 'webgl.force-enabled': true, 'ui.prefersReducedMotion': 1 },
  });
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--enable-unsafe-swiftshader', '--disable-background-networking', '--disable-component-update'],
  });
}
