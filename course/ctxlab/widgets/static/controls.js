// The control for each kind of input that panels/inputs.py describes.
import { h } from "./dom.js";

// Beyond this, buttons side by side no longer fit a phone.
const MOST_SEGMENTS = 4;
const MOST_SEGMENT_CHARACTERS = 34;

export const hasField = (spec) => spec.kind in KINDS && (spec.kind !== "listof" || spec.item.kind === "choice");

export function field(spec, value, onChange) {
  const wide = spec.kind === "text" || spec.kind === "listof";
  return h(
    "div.field",
    { key: spec.name ?? spec.label, class: { wide }, "data-input": spec.name },
    KINDS[spec.kind](spec, value, onChange),
    spec.help && h("p.field-help", spec.help),
  );
}

const caption = (spec, ...rest) => h("span.field-label", h("span", spec.label), rest);
const unmarked = (label) => label.replaceAll("`", "");

/** Buttons that stay pressed. `kind` is "segments", joined in one row, or "toggles". */
export function buttons(kind, label, options, isOn, onPick) {
  const one = (option) =>
    h("button", { type: "button", "aria-pressed": isOn(option.value), onclick: () => onPick(option.value) }, option.label);
  return h(`div.${kind}`, { key: label, role: "group", "aria-label": label }, options.map(one));
}

export const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);

function choice(spec, value, onChange) {
  const { options } = spec;
  // A Han character is as wide as two letters.
  const width = options.map((option) => option.label).join("").replace(/\p{Script=Han}/gu, "xx").length;
  if (options.length <= MOST_SEGMENTS && width <= MOST_SEGMENT_CHARACTERS) {
    return [caption(spec), buttons("segments", spec.label, options, (one) => one === value, onChange)];
  }
  const index = options.findIndex((option) => option.value === value);
  const onchange = (event) => onChange(options[event.target.selectedIndex].value);
  const items = options.map((option, i) => h("option", { value: i }, unmarked(option.label)));
  return h("label", caption(spec), h("select", { value: index, onchange }, items));
}

function number(spec, value, onChange) {
  const { stops } = spec;
  const distances = stops.map(([stop]) => Math.abs(stop - value));
  const index = Math.max(0, distances.indexOf(Math.min(...distances)));
  const shown = stops[index][1];
  return h(
    "label",
    caption(spec, h("span.field-value", { "aria-hidden": true }, shown)),
    slider(index, stops.length - 1, shown, (at) => onChange(stops[at][0])),
  );
}

export const slider = (value, max, valueText, onSlide, attributes = {}) =>
  h("input", {
    type: "range",
    min: 0,
    max,
    value,
    "aria-valuetext": valueText,
    style: { "--filled": `${(100 * value) / (max || 1)}%` },
    oninput: (event) => onSlide(event.target.valueAsNumber),
    ...attributes,
  });

const flag = (spec, checked, onChange) =>
  h(
    "label.switch",
    h("input", { type: "checkbox", role: "switch", checked, onchange: (event) => onChange(event.target.checked) }),
    h("span", spec.label),
  );

function text(spec, value, onChange) {
  const attributes = {
    value,
    // Empty, it follows the widget, so that the placeholder does.
    dir: value ? "auto" : null,
    placeholder: unmarked(spec.placeholder),
    spellcheck: "false",
    oninput: (event) => onChange(event.target.value),
  };
  const box = spec.lines > 1 ? h("textarea", { rows: spec.lines, ...attributes }) : h("input", { type: "text", ...attributes });
  return h("label", caption(spec), box);
}

const listof = (spec, values, onChange) => [
  caption(spec),
  buttons("toggles", spec.label, spec.item.options, (one) => values.includes(one), (one) => onChange(toggled(values, one))),
];

const KINDS = { choice, number, flag, text, listof };
