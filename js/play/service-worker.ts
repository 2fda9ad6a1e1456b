/** Serves one release from its own cache. It installs only when every file of it has arrived. */

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  addEventListener(type: string, listener: (event: Lasting) => void): void;
  skipWaiting(): void;
  clients: { claim(): Promise<void> };
};

const page = new URL(".", location.href);
const family = `linqwidgets:${page.pathname}:`;
const cacheName = family + BUILD.release;
const data = new URL(`${BUILD.release}/${BUILD.data}`, page).href;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all(
    BUILD.offline.map(async (path) => {
      const isPage = path.endsWith(".html");
      const response = await fetch(path, { cache: isPage ? "reload" : "default" });
      // Pages keep their names, so a slow host may still serve the last release's.
      const belongs = isPage
        ? (await response.clone().text()).includes(BUILD.release)
        : !isHtml(response);
      if (!response.ok || !belongs) throw new Error(`${path} is not of this release`);
      // A copy, because a page may not be answered with a response that was redirected.
      await cache.put(
        path,
        new Response(await response.blob(), {
          headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
        }),
      );
    }),
  );
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

const isHtml = (response: Response) => response.headers.get("Content-Type")?.includes("text/html");

async function serve(request: Request): Promise<Response> {
  const cache = await caches.open(cacheName);
  const address = new URL(request.url);
  const kept = await cache.match(address.pathname.replace(/\/$/, "/index.html"));
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && !isHtml(response) && address.href.startsWith(data)) {
    await cache.put(request, response.clone()).catch(() => {});
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(serve(event.request));
});

export {};
