// What each release has left with its users must open for good: add a folder to releases/, and never change one.
// browser-storage.json is one origin of Playwright's `storageState({ indexedDB: true })`. It and workspace.zip hold a
// count of the lines of cities/天气.txt, with two reducers; the storage also has the lesson "skew", solved.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, Playground, test } from './playground.ts';

const RELEASES = new URL('releases/', import.meta.url);
const idsIn = (folder: string) =>
  readdirSync(new URL(`../../${folder}`, import.meta.url)).map((name) => name.replace(/^\d+-/, ''));

async function expectCities(lab: Playground) {
  await expect(lab.page.getByRole('tab', { name: 'cities/天气.txt' })).toBeVisible();
  await lab.idle();
  await expect(lab.page.getByRole('textbox', { name: 'Arguments' })).toHaveValue('cities counts');
  const lines = [...(await lab.lines('part-r-00000')), ...(await lab.lines('part-r-00001'))];
  expect(lines.sort()).toEqual(['北京\t34\t1', '西安\t34\t1']);
}

for (const release of readdirSync(RELEASES)) {
  const read = (name: string) => readFileSync(new URL(`${release}/${name}`, RELEASES));

  test(`links and the workspace file of ${release} still open`, async ({ lab, page }) => {
    const { links, samples, lessons } = JSON.parse(`${read('links.json')}`);
    expect(idsIn('samples')).toEqual(expect.arrayContaining(samples));
    expect(idsIn('samples/lessons')).toEqual(expect.arrayContaining(lessons));
    for (const { fragment, reducers, step, selected, lesson } of links) {
      await lab.visit(lab.site + fragment);
      if (lesson) await expect(page.getByRole('heading', { name: lesson })).toBeVisible();
      if (selected) await expect(page.getByRole('button', { pressed: true })).toContainText(selected);
      if (step) await expect(lab.button(step)).toHaveAttribute('aria-current', 'step');
      await expect(lab.counter('Reducers')).toHaveValue(String(reducers));
    }
    await lab.upload({ 'workspace.zip': read('workspace.zip') });
    await expectCities(lab);
  });

  test(`work and progress that ${release} saved are still there`, async ({ browser, site }) => {
    const origin = { ...JSON.parse(`${read('browser-storage.json')}`), origin: new URL(site).origin };
    const page = await browser.newPage({ storageState: { cookies: [], origins: [origin] } });
    const lab = new Playground(page, site);
    await lab.visit(`${site}#lesson=skew`);
    await expect(lab.partFiles).toHaveCount(3);
    const menu = lab.picker('Sample or saved work');
    await menu.selectOption(await menu.getByRole('option', { name: /^Count\.java/ }).getAttribute('value'));
    await expectCities(lab);
    await lab.press('Lessons');
    await expect(page.getByRole('link', { name: 'Secondary sort Solved' })).toBeVisible();
    await page.close();
  });
}
