import { chart } from "../chart.js";
import { buttons, field } from "../controls.js";
import { h } from "../dom.js";
import { bars, card, chip, icon, legend, meter, note, table, tabs } from "../parts.js";

export const start = () => ({ topic: null, exhibit: 0, picture: null, at: 0 });

export function draw(ctx) {
  const { topics, stops } = ctx.data;
  const topic = topics.find((one) => one.id === ctx.state.topic) ?? topics[0];
  const exhibit = topic?.exhibits[ctx.state.exhibit];
  return [
    topics.length > 1 && tabs(topics, topic.id, (id) => ctx.update({ topic: id, exhibit: 0, picture: null })),
    exhibit && study(ctx, topic, exhibit),
    stops.length > 0 && share(ctx, exhibit),
  ];
}

function chooser(label, labels, value, onChange) {
  const options = labels.map((text, i) => ({ value: i, label: text }));
  return labels.length > 1 && buttons("toggles", label, options, (i) => i === value, onChange);
}

function study(ctx, topic, exhibit) {
  const { words } = ctx.data;
  const shown = ctx.state.picture ?? exhibit.first;
  const picture = exhibit.pictures[shown];
  const finding = (tone, name, title, text) => h("div.finding", { class: tone }, h("p.finding-title", icon(name), title), h("p", text));
  return h(
    "div.study.stack",
    chooser(words.study, topic.exhibits.map((one) => one.name), ctx.state.exhibit, (i) => ctx.update({ exhibit: i, picture: null })),
    h("p.lead", exhibit.method),
    chooser(words.variant, exhibit.pictures.map((one) => one.label), shown, (i) => ctx.update({ picture: i })),
    picture.chart && chart(picture.chart),
    picture.groups?.map((group) => h("div.group.stack", { key: exhibit.study }, h("p.card-title", group.title), bars(group.bars))),
    picture.table && h("details.fold", h("summary", words.numbers), table(picture.table)),
    h("div.cols", finding("good", "check", words.shows, exhibit.shows), finding("warn", "warn", words.limits, exhibit.limits)),
    h(
      "p.row.small.source",
      h("a", { href: exhibit.url, target: "_blank", rel: "noopener noreferrer", dir: "ltr", "data-sample": true }, exhibit.source),
      exhibit.second_hand && chip(words.second_hand, "warn"),
      exhibit.reach && chip(exhibit.reach),
    ),
  );
}

function share(ctx, exhibit) {
  const { stops, words } = ctx.data;
  const at = Math.min(ctx.state.at, stops.length - 1);
  const stop = stops[at];
  const covered = exhibit?.covers[at];
  const held = { kind: "number", name: "held", label: words.held, stops: stops.map((one, i) => [i, one.size]) };
  return card(
    words.share_title,
    h("div.ctx-controls", field(held, at, (to) => ctx.update({ at: to })), ctx.control("rules"), ctx.control("profile")),
    h(
      "div.share",
      h("p.share-figure", h("b.num", stop.share), h("span.muted.small", words.share)),
      h("div.stack", meter(stop.parts), legend(stop.parts)),
    ),
    h("p.muted.small", words.share_limits),
    covered && note(covered.tone, covered.text),
  );
}
