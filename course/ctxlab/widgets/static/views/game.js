import { chart } from "../chart.js";
import { code, h } from "../dom.js";
import { bars, bubble, button, card, chip, color, meter, note, swatch, table, tiles } from "../parts.js";

export const start = () => ({ picked: null, committed: false, branch: null });
export const refresh = (state, frame, previous) => (frame.data.position === previous.data.position ? {} : start());

export function draw(ctx) {
  const { data, state } = ctx;
  return [
    data.progress.length > 0 && h("div.row", data.progress.map((text, i) => chip(text, i ? null : "accent"))),
    h("div.story", { tabindex: -1 }, data.story.map((text, i, all) => h("p", { class: i === all.length - 1 ? "lead" : "muted" }, text))),
    meter(data.meter.parts, data.meter),
    tiles(data.tiles),
    data.next_prompt && h("div.chat", bubble({ role: "user", who: data.next_prompt.who }, data.next_prompt.text)),
    h("div.ahead", stakes(data)),
    moves(ctx),
    state.committed ? outcome(ctx) : commitment(ctx),
  ];
}

const stakes = (data) =>
  card(
    data.words.at_stake,
    h("p.small.muted", data.facts_label),
    data.facts.length > 0 && h("ul.facts", data.facts.map((fact) => h("li", fact.text, fact.tag && [" ", chip(fact.tag, "warn")]))),
    h("p.small.muted", data.files_label),
    data.files.length > 0 && h("ul.files", data.files.map((file) => h("li", code(file.path), h("span.num.muted", file.size), file.tag && chip(file.tag, "warn")))),
  );

function moves(ctx) {
  const { data, state } = ctx;
  const option = (move, i) =>
    h(
      "button.move",
      {
        type: "button",
        "data-move": move.id,
        "aria-pressed": move.id === state.picked,
        disabled: state.committed,
        style: { "--c": color(String(i + 1)) },
        onclick: () => ctx.update({ picked: move.id }),
      },
      h("span.move-name", h("b", move.name), move.command && code(move.command)),
      !state.committed && h("span.move-effect", move.effect),
    );
  return h("div.moves", { role: "group", "aria-label": data.words.choose, class: { made: state.committed } }, data.moves.map(option));
}

function commitment(ctx) {
  const { words } = ctx.data;
  const commit = () => {
    ctx.update({ committed: true, branch: ctx.state.picked });
    ctx.focus(".verdict");
  };
  return h(
    "div.row",
    button(words.commit, commit, { primary: true, class: "commit", disabled: !ctx.state.picked }),
    !ctx.state.picked && h("span.small.muted", words.first),
  );
}

function outcome(ctx) {
  const { data, state, values } = ctx;
  const { words } = data;
  const verdict = data.verdicts[state.picked];
  const labelled = (bar) => ({
    ...bar,
    strong: bar.id === state.picked,
    label: [bar.label, bar.mark && [" ", chip(bar.mark, "good")], bar.id === state.picked && [" ", chip(words.yours, "accent")]],
  });
  const goTo = (played) => () => {
    ctx.set({ moves: played });
    ctx.focus(".story");
  };
  const again = () => {
    ctx.update(start());
    ctx.focus(".move");
  };
  return h(
    "div.outcome.stack",
    h("div.verdict", note(verdict.tone, h("b", verdict.text))),
    card(
      words.expected,
      bars(data.bars.map(labelled)),
      h("p.small.muted", words.method, " ", data.more_decisions && words.later, " ", data.rate_note),
      table({ ...data.table, numeric: [1, 2, 3, 4, 5], strong: [data.bars.findIndex((bar) => bar.id === state.picked)] }),
    ),
    replay(ctx),
    h(
      "div.row",
      data.more_decisions && ctx.live && button(words.next, goTo([...values.moves, state.picked]), { primary: true, class: "next", icon: "forward" }),
      button(words.again, again, { icon: "restart" }),
      values.moves.length > 0 && button(words.restart, goTo([]), { class: "quiet" }),
    ),
  );
}

function replay(ctx) {
  const { data, state } = ctx;
  const shown = data.moves.findIndex((move) => move.id === state.branch);
  const branch = data.replays[state.branch];
  // The chosen branch is drawn last and solid; the others stay behind it, dashed.
  const highlighted = (spec) => {
    const series = spec.series.map((line, i) => ({ ...line, dashed: i !== shown }));
    return { ...spec, series: [...series.filter((line) => line.dashed), series[shown]] };
  };
  const key = (move, i) =>
    h("button", { type: "button", "aria-pressed": i === shown, onclick: () => ctx.update({ branch: move.id }) }, swatch(String(i + 1)), move.name);
  const traced = (mistake) =>
    h("li", h("p", chip(mistake.cause, "bad"), " ", h("b", mistake.what)), h("p.small.muted", mistake.when, " · ", mistake.how));
  return card(
    data.words.replay,
    h("div.branches", { role: "group", "aria-label": data.words.replay }, data.moves.map(key)),
    h("div.cols", data.charts.map((spec) => chart(highlighted(spec), { legend: false, height: "11em" }))),
    tiles(branch.tiles),
    branch.mistakes.length ? h("ul.mistakes", branch.mistakes.map(traced)) : note("good", data.words.clean),
  );
}
