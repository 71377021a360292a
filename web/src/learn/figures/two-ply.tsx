// A row for each move, a column for each reply, and the row's worst value.

import type { JSX } from "preact";
import { t } from "../../i18n";
import type { LessonNode, PositionView } from "../../messages";
import { valueText } from "./values";

export function TwoPly(props: { position: PositionView; root: LessonNode }): JSX.Element {
  const rows = props.root.children;
  const replies = rows.map(({ move }) => `${move}`);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so a keyboard must reach it
    <div class="wide" tabIndex={0}>
      <table class="numbers">
        <caption>
          {t("learn-table", { side: props.position.to_move === "first" ? "X" : "O" })}
        </caption>
        <thead>
          <tr>
            <th scope="col">{t("learn-table-move")}</th>
            {replies.map((reply) => (
              <th key={reply} scope="col">
                {reply}
              </th>
            ))}
            <th scope="col">{t("learn-table-worst")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ move, value, children, chosen }) => (
            <tr key={`${move}`} class={chosen ? "chosen" : undefined}>
              <th scope="row">
                {chosen && "▸ "}
                {`${move}`}
              </th>
              {replies.map((reply) => {
                const cell = children.find((child) => `${child.move}` === reply);
                const text = cell ? valueText(cell.value) : "";
                return <td key={reply}>{text === valueText(value) ? <u>{text}</u> : text}</td>;
              })}
              <td>
                <b>{valueText(value)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
