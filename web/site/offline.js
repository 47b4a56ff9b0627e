// The service worker. The build puts `RELEASE` and `FILES` before this.
/* global RELEASE, FILES */

// Other sites, and other copies of this one, may share the host's caches.
const prefix = `carom ${self.registration.scope} `;

self.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(prefix + RELEASE).then((cache) => cache.addAll(requests)));
});

self.addEventListener("activate", (event) => {
  const dropOlder = async () => {
    for (const name of await caches.keys())
      if (name.startsWith(prefix) && name !== prefix + RELEASE) await caches.delete(name);
    await self.clients.claim();
  };
  event.waitUntil(dropOlder());
});

self.addEventListener("fetch", (event) => {
  const options = { cacheName: prefix + RELEASE, ignoreSearch: true, ignoreVary: true };
  event.respondWith(
    caches.match(event.request, options).then((kept) => kept ?? fetch(event.request)),
  );
});
