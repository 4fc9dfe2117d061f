import { html } from './html.ts';

export const STYLE = html`<style>
  :root {
    color-scheme: light dark;
    --ink: light-dark(#1c2430, #e6eaf0);
    --quiet: light-dark(#566273, #a0abba);
    --rule: light-dark(#dfe4ea, #343c48);
    --paper: light-dark(#fff, #171b21);
    --accuracy: light-dark(#0072b2, #56b4e9);
    --uar: light-dark(#c25400, #e69f00);
  }
  body {
    max-width: 860px;
    margin: 48px auto;
    padding: 0 24px;
    color: var(--ink);
    background: var(--paper);
    font:
      15px/1.5 system-ui,
      sans-serif;
    font-variant-numeric: tabular-nums;
  }
  h1 {
    margin: 0;
    font-size: 28px;
  }
  h2 {
    margin: 44px 0 8px;
    font-size: 19px;
  }
  p {
    margin: 8px 0 16px;
    color: var(--quiet);
    overflow-wrap: anywhere;
  }
  small {
    color: var(--quiet);
    font-size: 13px;
    font-weight: 400;
  }
  section {
    overflow-x: auto;
    break-inside: avoid;
  }
  table {
    width: 100%;
    margin: 12px 0;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 6px 8px;
    border-bottom: 1px solid var(--rule);
    text-align: right;
  }
  td {
    white-space: nowrap;
  }
  thead th {
    color: var(--quiet);
    font-size: 13px;
    font-weight: 600;
    vertical-align: bottom;
  }
  th[scope='row'],
  thead th:first-child {
    font-weight: 600;
    text-align: left;
  }
  th[scope='colgroup'],
  .given {
    text-align: center;
  }
  td.given {
    background: color-mix(in srgb, var(--accuracy) calc(var(--share) * 55%), transparent);
    print-color-adjust: exact;
  }
  .right {
    font-weight: 700;
  }
  svg {
    width: 100%;
    fill: var(--ink);
    font-size: 13px;
  }
  text {
    dominant-baseline: middle;
  }
  .tick {
    fill: var(--quiet);
    text-anchor: middle;
  }
  .name {
    text-anchor: end;
  }
  .grid {
    stroke: var(--rule);
  }
  .chance {
    stroke: var(--quiet);
    stroke-dasharray: 4 3;
  }
  .accuracy {
    fill: var(--accuracy);
    stroke: var(--accuracy);
  }
  .uar {
    fill: var(--uar);
    stroke: var(--uar);
  }
  path.accuracy,
  path.uar {
    fill: none;
    stroke-width: 2;
  }
  .uar.curve {
    stroke-dasharray: 6 3;
  }
</style>`;
