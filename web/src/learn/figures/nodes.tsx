// Nodes against depth, with and without pruning, on a logarithmic scale.

import type { JSX } from "preact";
import { range } from "../../board/geometry";
import { language, t } from "../../i18n";

const SERIES = [
  { name: "minimax", sign: "●" },
  { name: "alphabeta", sign: "■" },
  { name: "ordered", sign: "▲" },
];
const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [480, 250, 78, 16, 12, 26];

export function Nodes({ counts }: { counts: number[][] }): JSX.Element {
  const written = (count: number) => count.toLocaleString(language());
  const decades = Math.max(1, Math.ceil(Math.log10(Math.max(...counts.flat()))));
  const x = (index: number) =>
    LEFT + 12 + (index * (WIDTH - LEFT - RIGHT - 12)) / (counts.length - 1);
  const y = (count = 1) =>
    HEIGHT - BOTTOM - (Math.log10(count) * (HEIGHT - TOP - BOTTOM)) / decades;
  return (
    <figure class="node-chart">
      <figcaption>{t("learn-chart")}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        {range(decades + 1).map((power) => (
          <g key={power} class="scale" transform={`translate(0 ${y(10 ** power)})`}>
            <path d={`M${LEFT} 0H${WIDTH}`} />
            <text x={LEFT - 6}>{written(10 ** power)}</text>
          </g>
        ))}
        {counts.map((_, index) => (
          <text key={index} x={x(index)} y={HEIGHT - 10}>
            {index + 1}
          </text>
        ))}
        {SERIES.map(({ name, sign }, series) => (
          <g key={name} class={`series ${name}`}>
            <polyline points={counts.map((row, index) => [x(index), y(row[series])]).join(" ")} />
            {counts.map((row, index) => (
              <text key={index} x={x(index)} y={y(row[series])}>
                {sign}
              </text>
            ))}
          </g>
        ))}
      </svg>
      <table class="numbers">
        <thead>
          <tr>
            <th scope="col">{t("field-depth")}</th>
            {SERIES.map(({ name, sign }) => (
              <th key={name} scope="col">
                <span class={`series ${name}`} aria-hidden="true">
                  {sign}
                </span>{" "}
                {t(`learn-series-${name}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {counts.map((row, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              {row.map((count, series) => (
                <td key={series}>{written(count)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </figure>
  );
}
