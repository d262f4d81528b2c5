// h() describes elements; render() changes the page to match, so that focus, caret and drags survive a redraw.
// Text only ever becomes text nodes.
const SVG = "http://www.w3.org/2000/svg";
const VERBATIM = new Set(["option", "textarea", "code", "pre", "kbd", "title", "text", "tspan"]);
// Labels in these cannot hold code spans.
const PLAIN_ATTRIBUTES = new Set(["title", "aria-label", "aria-valuetext"]);
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
// A figure that is not part of a Latin name. A hyphen after a letter is a Hebrew prefix's, not a minus.
const FIGURE =
  /(?<![A-Za-z](?:\.? |-)?|[\d.,]|\d[-–/:])((?:(?<![^\s(])[-+−])?[$×]?\d+(?:(?:[.,:/]|[KM%]?[-–]\$?)\d+)*[KM]?[%×]?)(?![A-Za-z\d])/;

export function h(selector, props, ...children) {
  const isProps = props && typeof props === "object" && !Array.isArray(props) && !("node" in props);
  if (!isProps) children.unshift(props);
  const [tag, ...classes] = selector.split(".");
  const { key, class: extra, ...rest } = isProps ? props : {};
  classes.push(...(extra && typeof extra === "object" ? Object.keys(extra).filter((name) => extra[name]) : [extra]));
  return { node: tag || "div", key, props: { ...rest, class: classes.filter(Boolean).join(" ") || null }, children };
}

const text = (value) => ({ node: "#text", value: String(value) });

/** Text with nothing made of it: no code spans, no isolation. */
export const verbatim = text;

/** What a user typed: shown as it is, in its own direction. */
export const plain = (value) => h("bdi.plain", text(value));

export const code = (value) => h("code", { dir: "ltr" }, text(value));

function label(value, rtl) {
  if (!rtl && !value.includes("`")) return text(value);
  const mixed = rtl && RIGHT_TO_LEFT.test(value);
  const isolate = (part, i) => (i % 2 ? h("bdi.figure", { dir: "ltr" }, text(part)) : text(part));
  const parts = value
    .split(/`([^`]+)`/)
    .flatMap((part, i) => (i % 2 ? code(part) : mixed ? part.split(FIGURE).map(isolate) : text(part)));
  if (rtl && !mixed && /[\p{L}\d]/u.test(value)) return h("bdi", { dir: "ltr" }, parts);
  return parts.length === 1 ? parts[0] : h("span", parts);
}

export function render(parent, content, rtl) {
  const literal = VERBATIM.has(parent.localName);
  const wanted = [content]
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (typeof child === "object" ? child : literal ? text(child) : label(String(child), rtl)));
  const spare = Map.groupBy(parent.childNodes, (old) => old.identity);
  const nodes = wanted.map((child) => {
    const identity = identify(child);
    return spare.get(identity)?.shift() ?? Object.assign(create(child, parent), { identity });
  });
  // Leftovers go first: moving a node that stays would cost it its focus.
  for (const leftovers of spare.values()) for (const old of leftovers) old.remove();
  let next = parent.firstChild;
  nodes.forEach((node, i) => {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    update(node, wanted[i], rtl);
  });
}

const identify = ({ node, key, props }) => `${node} ${key ?? props?.type ?? ""} ${props?.class?.split(" ")[0] ?? ""}`;

function create({ node }, parent) {
  if (node === "#text") return document.createTextNode("");
  return node === "svg" || parent.namespaceURI === SVG ? document.createElementNS(SVG, node) : document.createElement(node);
}

function update(element, { node, value, props, children }, rtl) {
  if (node === "#text") {
    if (element.data !== value) element.data = value;
    return;
  }
  const before = element.drawn ?? {};
  element.drawn = props;
  for (const name of Object.keys({ ...before, ...props })) {
    if (name !== "value" && props[name] !== before[name]) assign(element, name, props[name], before[name]);
  }
  render(element, children, props.dir === "ltr" ? false : rtl);
  // After the options and the limits, and compared with the live value, which the reader can change.
  if ("value" in props && element.value !== String(props.value)) element.value = props.value;
  if ("checked" in props) element.checked = Boolean(props.checked);
}

function assign(element, name, value, before) {
  if (name.startsWith("on")) element[name] = value ?? null;
  else if (name === "style") {
    for (const property of Object.keys({ ...before, ...value })) {
      if (value?.[property] === before?.[property]) continue;
      element.style.setProperty(property.replace(/[A-Z]/g, "-$&").toLowerCase(), value?.[property] ?? null);
    }
  } else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else if (PLAIN_ATTRIBUTES.has(name)) element.setAttribute(name, String(value).replaceAll("`", ""));
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}
