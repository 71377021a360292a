// The playing screen: opens the game that the address holds.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Route, readLink } from "../../address";
import { api, whenRefused } from "../../api";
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

export function Play({ at }: { at: Route }): JSX.Element {
  const [shown, setShown] = useState<Session | Problem>();
  const session = useRef<Session | undefined>(undefined);

  // Not after the next paint: until the old game is closed, its bot may still write the address.
  useLayoutEffect(() => {
    const opening = new AbortController();
    if (!session.current?.revisit(at)) {
      session.current = undefined;
      setShown(undefined);
      open(at, opening.signal).then((opened) => {
        session.current = opened;
        setShown(opened);
      }, whenRefused(setShown));
    }
    return () => {
      opening.abort();
      session.current?.close();
    };
  }, [at]);

  if (!shown) return <Loading />;
  return shown instanceof Session ? <Table session={shown} /> : <BrokenLink problem={shown} />;
}
