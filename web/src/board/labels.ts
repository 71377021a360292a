// What a screen reader says of a cell.

import { t } from "../i18n";
import { symbolName } from "../words/names";
import type { Scene } from "./picture";

export function limitName(limit: string): string {
  return t(`limit-${limit}`);
}

export function cellLabel(scene: Scene, cell: string): string {
  const [side, limit] = [scene.stones.get(cell), scene.forbidden?.[cell]];
  const free = limit ? t("cell-forbidden", { limit: limitName(limit) }) : t("cell-empty");
  const parts = [cell, side ? symbolName(scene.symbols[side]) : free];
  if (cell === scene.last) parts.push(t("cell-last"));
  if (scene.line?.includes(cell)) parts.push(t("cell-winning"));
  return parts.join(", ");
}
