import { effect } from '@preact/signals';
import { inform } from '../common/notices.ts';
import { hasSettledOnce } from '../run/runner.ts';

async function register(workers: ServiceWorkerContainer): Promise<void> {
  await workers.register('./service-worker.js');
  const registration = await workers.ready;
  const script = document.querySelector<HTMLScriptElement>('script[type="module"]')?.src;
  const greet = (): void => registration.active?.postMessage(script);
  const watchInstalling = (): void => registration.installing?.addEventListener('statechange', greet);
  workers.onmessage = () => inform({ key: 'offline.newRelease' });
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();
  greet();
  // A browser looks for a new release only when a page loads, and a tab may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().then(greet, greet);
  });
}

/** Stores the site in the browser, once the first result no longer needs the connection. */
export function keepForOffline(): void {
  // Browsers offer this only on secure origins.
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  effect(() => {
    if (hasSettledOnce.value) register(navigator.serviceWorker).catch(() => inform({ key: 'offline.refused' }));
  });
}
