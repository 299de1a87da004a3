// Finds the Chromium that tests and benchmarks run in, and installs one if there is none.
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findProgram, run, runPackage, step } from './shell.js';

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
  // Of the systems with apt, only Debian has a Chromium package that runs without snap.
  if (process.getuid?.() === 0 && existsSync('/etc/dpkg/origins/debian') && !existsSync('/etc/dpkg/origins/ubuntu')) {
    run('apt-get', ['update']);
    run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'], {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  } else {
    runPackage('playwright-core', ['install', '--no-shell', 'chromium']);
  }
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--enable-unsafe-swiftshader', '--disable-background-networking', '--disable-component-update'],
  });
}
