// The playing screen: opens the game that the address holds.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Route, readLink } from "../../address";
import { api, serverIsAway, whenRefused } from "../../api";
import { allSaved } from "../../game/saving";
import { Session } from "../../game/session";
import type { Problem } from "../../messages";
import { BrokenLink, Loading } from "../../ui/parts";
import { Table } from "./table";

async function open({ query, entry }: Route, stop: AbortSignal): Promise<Session> {
  const link = readLink(query);
  await allSaved();
  return new Session(await api.open({ ...link, id: link.id ?? entry.id }, stop), entry);
}

/** The game last shown. While the server is away, going back to it is the only way to see it. */
let latest: Session | undefined;

export function Play({ at }: { at: Route }): JSX.Element {
  const [shown, setShown] = useState<Session | Problem>();

  // Not after the next paint: until the old game is closed, its bot may still write the address.
  useLayoutEffect(() => {
    const opening = new AbortController();
    const isCurrent = shown === latest || serverIsAway.peek();
    latest = isCurrent && latest?.revisit(at) ? latest : undefined;
    setShown(latest);
    if (!latest) {
      open(at, opening.signal).then((opened) => {
        latest = opened;
        setShown(opened);
      }, whenRefused(setShown));
    }
    return () => {
      opening.abort();
      latest?.close();
    };
  }, [at]);

  if (!shown) return <Loading />;
  return shown instanceof Session ? <Table session={shown} /> : <BrokenLink problem={shown} />;
}
