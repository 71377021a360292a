// A choice among the usual games, and the one that an address has named.

import type { JSX } from "preact";
import { api } from "../api";
import { gameTitle } from "../words/names";
import { Select } from "./fields";
import { useAnswer } from "./hooks";

export function GameSelect(props: {
  label: string;
  game: string;
  onChange: (game: string) => void;
}): JSX.Element {
  const kinds = useAnswer(api.menu, []).value?.kinds ?? [];
  const options = kinds.map(({ usual }): [string, string] => [usual.name, gameTitle(usual)]);
  if (!options.some(([name]) => name === props.game)) options.push([props.game, props.game]);
  return (
    <Select label={props.label} value={props.game} options={options} onChange={props.onChange} />
  );
}
