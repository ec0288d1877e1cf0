import { useErrorBoundary } from "preact/hooks";
import { Notices, useStore } from "../ui";
import { Offline } from "./Offline";
import { LoadFailed, Loading, NotFound } from "./Page";
import { match, path, reopenings } from "./router";
import { ROUTES } from "./routes";
import { useLoaded } from "./useLoaded";

export function App() {
  const pathname = useStore(path);
  return (
    <>
      <Route key={`${useStore(reopenings)} ${pathname}`} pathname={pathname} />
      <Offline />
      <Notices />
    </>
  );
}

function Route({ pathname }: { pathname: string }) {
  // `reportError` is wrapped, as Preact calls the callback as a method, which it refuses.
  const [crash] = useErrorBoundary((thrown) => reportError(thrown));
  const { value, error } = useLoaded(async () => {
    for (const [pattern, load] of Object.entries(ROUTES)) {
      const params = match(pattern, pathname);
      if (params) return { Page: await load(), params };
    }
    return null;
  });

  if (crash || error) return <LoadFailed />;
  if (value === null) return <NotFound />;
  return value ? <value.Page params={value.params} /> : <Loading />;
}
