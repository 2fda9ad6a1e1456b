import { notices, setStatus } from "./notices";

/** Keeps this release for offline play, and offers a newer one once all of it has arrived. */
export async function prepareOffline(): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("offline.js");
    const replacing = workers.controller !== null;
    const offer = () => {
      const next = registration.waiting;
      if (!next || !registration.active) return;
      notices.set("release", "A new version is ready. Your game will be kept.", {
        label: "Update",
        run: () => next.postMessage("take over"),
      });
    };
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
    // The old release's files are about to go, so every tab moves to the new one.
    let controlled = replacing;
    workers.addEventListener("controllerchange", () => {
      if (controlled) location.reload();
      controlled = true;
    });
    await workers.ready;
    setStatus("Ready offline");
    if (replacing) await registration.update();
  } catch {
    // Service workers are blocked, or there is no network to look for a release on. Play goes on.
  }
}
