import { afterEach, expect, test, vi } from "vitest";

/** The router in a tab whose history, like a browser's, travels a moment after it is asked. */
async function open(address: string) {
  vi.resetModules();
  vi.useFakeTimers();
  const events = new EventTarget();
  const location = new URL(address, "http://farm.test");
  const entries = [{ state: null as unknown, href: location.href }];
  let at = 0;
  const history = {
    get state() {
      return entries[at].state;
    },
    replaceState(state: unknown, _: string, to = location.href) {
      location.href = new URL(to, location).href;
      entries[at] = { state, href: location.href };
    },
    pushState(state: unknown, _: string, to?: string) {
      entries.length = ++at;
      this.replaceState(state, "", to);
    },
    go: (by: number) =>
      setTimeout(() => {
        at += by;
        location.href = entries[at].href;
        events.dispatchEvent(new Event("popstate"));
      }, 5),
  };
  vi.stubGlobal("location", location);
  vi.stubGlobal("history", history);
  vi.stubGlobal("scrollTo", () => {});
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  const router = await import("./router");
  const { layers } = await import("../ui/layers");
  router.startRouter();
  router.path.subscribe(() => {
    if (router.path.get() !== address) layers.set([]);
  });

  const close = (id: string) => layers.set(layers.get().filter((layer) => layer.id !== id));
  return {
    ...router,
    history,
    close,
    show: (id: string) => layers.set([...layers.get(), { id, close: () => close(id) }]),
    sheets: () => layers.get().map(({ id }) => id),
    async trail() {
      await vi.runAllTimersAsync();
      return entries.slice(0, at + 1).map(({ href }) => href.replace(location.origin, ""));
    },
  };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("Back closes one sheet at a time", async () => {
  const tab = await open("/t/a");
  tab.show("menu");
  tab.show("question");
  await tab.trail();
  tab.history.go(-1);
  expect(await tab.trail()).toHaveLength(2);
  expect(tab.sheets()).toEqual(["menu"]);
});

test("a sheet that is replaced, reopened or closed leaves no entry", async () => {
  const tab = await open("/t/a");
  tab.show("menu");
  await tab.trail();
  tab.close("menu");
  await Promise.resolve();
  tab.show("rules");
  expect(await tab.trail()).toHaveLength(2);
  expect(tab.sheets()).toEqual(["rules"]);
  tab.close("rules");
  expect(await tab.trail()).toEqual(["/t/a"]);
});

test("a link in a sheet comes straight after its page, at that page's latest address", async () => {
  const tab = await open("/r/a");
  tab.show("menu");
  tab.show("try");
  await tab.trail();
  tab.history.replaceState(null, "", "/r/a?step=3");
  tab.navigate("/t/b");
  expect(await tab.trail()).toEqual(["/r/a?step=3", "/t/b"]);
  expect([tab.path.get(), tab.previousPath()]).toEqual(["/t/b", "/r/a"]);
});

test("an address is tidied before it is matched", async () => {
  const tab = await open("/t/a).");
  expect(tab.match("/t/:id", tab.path.get())).toEqual({ id: "a" });
  expect(tab.match("/t/:id", "/t/a/replay/1")).toBeNull();
});
