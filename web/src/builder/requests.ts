// The rule builder's requests.

import { request } from "../api";
import type {
  ChainDraft,
  ChainFault,
  ChainPair,
  ChainReply,
  ChainShelf,
  Exported,
  Link,
  LostGame,
  Measured,
} from "../messages";

interface About {
  chain: ChainDraft;
}

export const chains = {
  shelf: (stop: AbortSignal) => request<ChainShelf>("GET", "chains", undefined, stop),
  save: (id: string, chain: ChainDraft) =>
    request("PUT", `chains/${encodeURIComponent(id)}`, chain),
  delete: (id: string) => request("DELETE", `chains/${id}`),
  import: (file: ArrayBuffer) => request<ChainDraft>("POST", "chain/import", file),
  export: (chain: ChainDraft) => request<Exported>("POST", "chain/export", chain),
  reply: (trial: About & Link & { seed: number }, stop: AbortSignal) =>
    request<ChainReply>("POST", "chain/reply", trial, stop),
  measure: (soFar: About & { game: string; seed: number; pairs: ChainPair[] }, stop: AbortSignal) =>
    request<Measured>("POST", "chain/measure", soFar, stop),
  fault: (lost: About & LostGame, stop: AbortSignal) =>
    request<ChainFault | null>("POST", "chain/fault", lost, stop),
};

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}
